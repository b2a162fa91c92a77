declare void @llvm.memcpy.p0.p0.i64(ptr, ptr, i64)
declare void @llvm.memset.p0.i64(ptr, i8, i64, i1)
declare i32 @llvm.sqrt.i32(i32)
declare i32 @llvm.sadd.with.overflow.i32(i32, i32)
declare i8 @llvm.bswap.i8(i8)
declare void @llvm.lifetime.start.p0(ptr)
declare i32 @llvm.eh.typeid.for(ptr)

define void @f(ptr %p, i32 %i, i1 %c) {
  call void @llvm.memcpy.p0.p0.i64(ptr %p, ptr %p, i64 4)
  call void @llvm.memcpy.p0.p0.i64(ptr %p, ptr %p, i64 8)
  call void @llvm.memset.p0.i64(ptr %p, i32 0, i64 4, i1 false)
  call void @llvm.memset.p0.i64(ptr %p, i8 0, i32 4, i1 false)
  call void @llvm.memset.p0.i64(ptr %p, i8 0, i64 4, i1 %c)
  %a = call i32 @llvm.sqrt.i32(i32 %i)
  %b = call i32 @llvm.sadd.with.overflow.i32(i32 %i, i32 %i)
  %d = call i8 @llvm.bswap.i8(i8 1)
  call void @llvm.lifetime.start.p0(ptr %p)
  %e = call i32 @llvm.eh.typeid.for()
  ret void
}

define void @llvm.mine() {
  ret void
}
;; 10:13: error: this call passes 3 arguments, but LLVM gives '@llvm.memcpy.p0.p0.i64' the type void (ptr, ptr, iN, i1)
;; 1:14: note: the declaration and all its calls need to change
;; 12:41: error: this argument is i32, but LLVM gives '@llvm.memset.p0.i64' the type void (ptr, i8, iN, i1)
;; 13:47: error: this argument is i32, but '@llvm.memset.p0.i64' takes i64 here
;; 2:14: note: declared here
;; 14:57: error: this argument of '@llvm.memset.p0.i64' must be a constant number
;; 15:32: error: this argument is i32, but LLVM gives '@llvm.sqrt.i32' the type F (F), where F is a floating-point type
;; 3:13: note: the declaration and all its calls need to change
;; 16:17: error: this call gives the result as i32, but LLVM gives '@llvm.sadd.with.overflow.i32' the type { I, i1 } (I, I), where I is an integer type
;; 4:13: note: the declaration and all its calls need to change
;; 17:16: error: '@llvm.bswap.i8' needs an even number of bytes, which i8 does not have
;; 18:41: error: '@llvm.lifetime.start.p0' takes the result of an alloca
;; 19:17: error: '@llvm.eh.typeid.for' takes 1 argument, but this call passes 0
;; 7:13: note: declared here
;; 23:13: error: names that start with 'llvm.' are LLVM's, so '@llvm.mine' cannot have a body
