-target triple = "aarch64-linux-gnu"
target triple = "x86_64-pc-linux-gnu"
define void @f() #0 {
  ret void
}
-attributes #0 = { hot }
attributes #0 = { cold }
