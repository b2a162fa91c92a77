-define void @f() #0 {
+define void @f() #1 {
  ret void
}
define void @g() #0 {
  ret void
}
attributes #0 = { alwaysinline nounwind memory(argmem: read) "cpu"="x" }
+attributes #1 = { noinline nounwind memory(argmem: read) "cpu"="y" }
;; ~ changed function f: 1 block, 1 instruction
;; -   define void @f() #{ alwaysinline "cpu"="x" ... } {
;; +   define void @f() #{ noinline "cpu"="y" ... } {
