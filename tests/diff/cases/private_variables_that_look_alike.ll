@a = private global i32 0
@b = private global i32 0
define void @f() {
-  store i32 1, ptr @a
+  store i32 1, ptr @b
  ret void
}
define i32 @g() {
  %x = load i32, ptr @a
  %y = load i32, ptr @b
  ret i32 %x
}
;; ~ changed function f: 1 block, 2 instructions
;; ~   block 0
;; -     store i32 1, ptr @a
;; +     store i32 1, ptr @b
;;       ret void
