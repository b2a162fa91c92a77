define i32 @f(i32 %n) {
-  switch i32 %n, label %other [ i32 1, label %one  i32 2, label %two ]
+  switch i32 %n, label %other [ i32 2, label %two  i32 1, label %one ]
one:
  ret i32 1
two:
  ret i32 2
other:
  ret i32 0
}
