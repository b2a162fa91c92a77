define i32 @f(i32* %p) {
  %1 = getelementptr i32* %p, i64 1
  %2 = load i32* %1, !tag !0
  br label %3

; <label>:3                                       ; preds = %0
  ret i32 %2
}
!0 = metadata !{metadata !"old"}
;; @f: 0 -> 3 | 3
