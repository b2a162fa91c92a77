; --llvm 14
%L = type label

declare void @takes_label(label)

define i32 @f(i1 %c) {
  call void @takes_label(label noundef %a)
  br i1 %c, %L %a, %L %b
a:
  br %L %b
b:
  %L = add i32 1, 1
  %x = add i32 1, %L
  %y = add i32 %x, %L
  ret i32 %y
}
