; --llvm 14
declare void @g(ptr captures(none)) #0
declare i32 @sum(i32, i32)

define void @f(ptr %p, i32 %i) {
  %a = or disjoint i32 %i, 1
  %b = or disjoint i32 %i, 2
  %c = ptrtoaddr ptr %p to i64
  %5 = call i32 @sum(i32 1)
  %d = div i32 %i, 2
  %e = add nws i32 %i, 2
  call void @llvm.trap()
  store float 0.1, ptr %p
  ret void
}

attributes #0 = { memory(none) nounwnd }
;; 2:17: error: LLVM 14 does not read the type 'ptr' (LLVM 15 and later do); name what it points to, as in 'i8*'
;; 2:21: error: LLVM 14 does not read 'captures' (LLVM 20 and later do)
;; 6:11: error: LLVM 14 does not read 'or disjoint' (LLVM 18 and later do)
;; 8:8: error: LLVM 14 does not read the instruction 'ptrtoaddr' (LLVM 22 and later do)
;; 9:3: error: '%5' skips '%1'
;; 9:17: error: '@sum' takes 2 arguments, but this call passes 1
;; 3:13: note: declared here
;; 10:8: error: LLVM does not know 'div'; it wants 'sdiv', 'udiv' or 'fdiv'
;; 11:12: error: unknown flag 'nws' for add; did you mean 'nsw'?
;; 12:13: error: '@llvm.trap' is not declared
;; 13:15: error: float cannot hold '0.1' exactly; write the nearest value as 0x3FB99999A0000000
;; 17:19: error: LLVM 14 does not read 'memory' (LLVM 16 and later do)
;; 17:32: error: unknown attribute 'nounwnd'; did you mean 'nounwind'?
