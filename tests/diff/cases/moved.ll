define void @f(ptr %p) {
-  %v = load i8, ptr %p
  call void @g()
  call void @h()
+  %v = load i8, ptr %p
  store i8 %v, ptr %p
  ret void
}
;; ~ changed function f: 1 block, 5 instructions
;; ~   block 0
;; -     %v = load i8, ptr %p  ; moved away
;;       call void @g()
;;       call void @h()
;; +     %v = load i8, ptr %p  ; moved here
;;       store i8 %v, ptr %p
;;       ret void
