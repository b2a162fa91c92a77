declare i32 @printf(ptr, ...)
declare i32 @sum(i32, i32)
declare void @no_prototype(...)

define void @f(ptr %text) {
  %a = call i32 @sum(i32 1)
  %b = call i32 @printf(ptr %text)
  call void @no_prototype(i32 1)
  ret void
}
;; 6:17: warning: '@sum' takes 2 arguments, but this call passes 1
;; 2:13: note: declared here
;; 7:13: warning: '@printf' is variadic, so a call must give its whole type; write 'i32 (ptr, ...)' here
;; 1:13: note: declared here
