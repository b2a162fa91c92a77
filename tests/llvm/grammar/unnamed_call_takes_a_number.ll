declare i32 @get()
declare void @put()
define void @f(i1) {
  call i32 @get()
  call void @put()
  br i1 %0, label %4, label %3
  br label %4
  ret void
}
;; @f: 1 -> 4[true] 3[false] | 3 -> 4 | 4
