define i32 @f() {
entry:
  ret i32 1
  br label %end
end:
  ret i32 0
}
;; @f: entry | 0 -> end | end
