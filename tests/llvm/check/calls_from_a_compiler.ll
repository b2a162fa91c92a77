declare void @external_(ptr, ptr)

define void @f(ptr %text) {
  call void @external_(ptr %text, i64 3)
  ret void
}

!llvm.module.flags = !{}
