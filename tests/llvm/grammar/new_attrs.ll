define range(i32 0, 9) i32 @f(ptr captures(none) %p) #0 {
  %q = getelementptr inbounds nuw i8, ptr %p, i64 4
  %v = load i32, ptr %q
  ret i32 %v
}
attributes #0 = { nounwind memory(argmem: read) }
;; @f: 0
