source_filename = "a;b.c"
target datalayout = "e"
target triple = "x86_64-pc-linux-gnu"
module asm "nop"

%opaque = type opaque
%"a b" = type <{ i8, <vscale x 4 x i32>*, {}, target("spirv.Image", void, 1) }>
$group = comdat any
$"odd name" = comdat largest

@plain = global i32 0
@outside = external thread_local(initialexec) addrspace(1) global [4x i8] align 4
@text = private unnamed_addr constant [6 x i8] c"};\22\5C\0A\00", section ".s", align 1, !tag !0 #0
@grouped = linkonce_odr hidden global i64 add (i64 ptrtoint (ptr @plain to i64), i64 1), comdat($group)
@table = constant { ptr, [0 x i8] } { ptr getelementptr inbounds inrange(0, 4) (i8, ptr @plain, i64 1), [0 x i8] [] }
@signed = global ptr ptrauth (ptr @plain, i32 0), code_model "large"
@other = weak alias i32, ptr @plain
@chosen = ifunc void (), ptr @resolve
@0 = global ptr no_cfi @resolve

declare !tag !0 cc 10 noundef range(i32 0, 5) i32 @declared(ptr byval({ i32 }) align(8), ...) #0

define internal ptr @resolve() unnamed_addr addrspace(0) #0 section ".t" comdat($"odd name") align 16 gc "shadow-stack" prefix { i32 } { i32 1 } !tag !0 {
  ret ptr dso_local_equivalent @resolve
}

define void @""() {
  ret void
}

attributes #0 = { "key"="}" alignstack=4 }
!named = !{!0, ! 1}
!0 = distinct !{!"a ) ; }", !DIExpression(DW_OP_deref)}
!1 = !DIBasicType(name: "int", ; a comment with a )
                  size: 32)
^0 = module: (path: "a.o", hash: (0, 0, 0, 0, 0))
^1 = flags : 8
;; @resolve: 0
;; @1: 0
