define i32 @main(i32 %n) {
entry:
  %c = icmp eq i32 %n, 0
  br i1 %c, label %a, label %b
a:
  ret i32 1
b:
  %r = add i32 %n, 1
  ret i32 %r
}
