define void @f(ptr %p, i32 %n) {
-  %a = add i32 %n, 1
+  %other = add i32 %n, 7
+  fence acquire
+  %a = sub i32 %n, -1
  call void @g(i32 %a)
  store i32 %a, ptr %p
  ret void
}
;; ~ changed function f: 1 block, 4 -> 6 instructions
;; ~   block 0
;; -     %a = add i32 %n, 1
;; +     %other = add i32 %n, 7
;; +     fence acquire
;; +     %a = sub i32 %n, -1
;;       call void @g(i32 %a)
;;       store i32 %a, ptr %p
