-@other = alias void (), ptr @f
+@other = alias void (), ptr @g
-declare zeroext i8 @narrow()
+declare signext i8 @narrow()
-declare void @g()
+define void @g() {
+  ret void
+}
-@counter = global i32 0
+@counter = private global i32 0
define void @f() {
  call void @g()
  call i8 @narrow()
  store i32 0, ptr @counter
  call void @other()
  ret void
}
;; ~ changed global @other: used by f
;; -   @other = alias void (), ptr @f
;; +   @other = alias void (), ptr @g
;; ~ changed declaration @narrow: used by f
;; -   declare zeroext i8 @narrow()
;; +   declare signext i8 @narrow()
;; ~ changed global @counter: used by f
;; -   @counter = global i32 0
;; +   @counter = private global i32 0
;; - removed declaration @g: used by f
;; -   declare void @g()
;; + added function g: 1 block, 1 instruction
