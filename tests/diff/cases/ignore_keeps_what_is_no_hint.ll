$ --ignore flags,attributes,metadata
-@x = global i8 0, section "a"
+@x = global i8 0, section "b"
define void @f(ptr %p) {
-  %v = load i32, ptr %p, align 4
-  %c = icmp eq i32 %v, 0
-  call void @g()
-  atomicrmw max ptr %p, i32 1 seq_cst
+  %v = load volatile i32, ptr %p, align 4
+  %c = icmp ne i32 %v, 0
+  call fastcc void @g()
+  atomicrmw min ptr %p, i32 1 seq_cst
  ret void
}
;; ~ changed global @x
;; -   @x = global i8 0, section "a"
;; +   @x = global i8 0, section "b"
;; ~ changed function f: 1 block, 5 instructions
;; ~   block 0
;; -     %v = load i32, ptr %p, align 4
;; -     %c = icmp eq i32 %v, 0
;; -     call void @g()
;; -     atomicrmw max ptr %p, i32 1 seq_cst
;; +     %v = load volatile i32, ptr %p, align 4
;; +     %c = icmp ne i32 %v, 0
;; +     call fastcc void @g()
;; +     atomicrmw min ptr %p, i32 1 seq_cst
;;       ret void
