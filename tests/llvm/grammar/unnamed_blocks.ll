define i32 @f(i32 %0) {
  br i1 true, label %2, label %3
2:
  br label %3
3:
  ret i32 %0
}
;; @f: 1 -> 2[true] 3[false] | 2 -> 3 | 3
