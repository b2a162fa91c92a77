define i32 @f(i1 %c) {
entry:
  br i1 %c, label %a, label %nowhere
a:
  %x = add i32 %ghost, 1
b:
  %x = add i32 2, 2
  ret i32 %x
}
define void @fine() {
  ret void
}
;; @f: entry -> a[true] ?[false] | a | b
;; @fine: 0
;; 3:29: error: undefined label '%nowhere'
;; 5:25: error: block 'a' has no terminator; add a return, or a branch such as to '%b'
