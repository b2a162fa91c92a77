-@.str = private constant [3 x i8] c"hi\00"
-@.str.1 = private constant [4 x i8] c"bye\00"
+@.str = private constant [4 x i8] c"bye\00"
+@.str.1 = private constant [3 x i8] c"hi\00"
declare void @puts(ptr)
define void @f() {
  call void @puts(ptr @.str)
  ret void
}
define void @g() {
-  call void @puts(ptr @.str.1)
+  call void @puts(ptr @.str)
  ret void
}
;; ~ changed function f: 1 block, 2 instructions
;; ~   block 0
;; -     call void @puts(ptr @.str.1)  ; @.str.1 holds c"hi\00"
;; +     call void @puts(ptr @.str)  ; @.str holds c"bye\00"
;;       ret void
