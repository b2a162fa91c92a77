-target triple = "x86_64-pc-linux-gnu"
+target triple = "aarch64-linux-gnu"
+target datalayout = "E"
-module asm "one"
module asm "two"
+module asm "one"
-$f = comdat any
+$f = comdat largest
define void @f() comdat {
  ret void
}
-!llvm.module.flags = !{!0, !1}
+!llvm.module.flags = !{!1, !0}
-!0 = !{i32 8, !"PIC Level", i32 1}
+!0 = !{i32 8, !"PIC Level", i32 2}
!1 = !{i32 1, !"wchar_size", i32 4}
+!llvm.linker.options = !{!1}
;; ~ changed target triple
;; -   target triple = "x86_64-pc-linux-gnu"
;; +   target triple = "aarch64-linux-gnu"
;; + added target datalayout
;; +   target datalayout = "E"
;; ~ changed module asm
;; -   module asm "one" module asm "two"
;; +   module asm "two" module asm "one"
;; ~ changed comdat $f: used by f
;; -   $f = comdat any
;; +   $f = comdat largest
;; ~ changed module flag "PIC Level"
;; -   !{i32 8, !"PIC Level", i32 1}
;; +   !{i32 8, !"PIC Level", i32 2}
;; + added metadata !llvm.linker.options
;; +   !llvm.linker.options = !{!{i32 1, !"wchar_size", i32 4}}
