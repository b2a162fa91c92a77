declare void @g(i32 n, ptr nonull) nounwnd

define i32 @f(i32 %x, ptr %p) {
  %a = add nws i32 %x, 1
  %b = div i32 %a, 2
  %c = getelementpointer i32, ptr %p, i32 0
  %5 = atomicrmw xchng ptr %p, i32 1 monotonic
  ret i32 %b
  ret i32 0
island:
  br label %island
}
;; 1:21: warning: unknown attribute 'n'; did you mean '%n'?
;; 1:28: warning: unknown attribute 'nonull'; did you mean 'nonnull'?
;; 1:36: warning: unknown attribute 'nounwnd'; did you mean 'nounwind'?
;; 4:12: warning: unknown flag 'nws' for add; did you mean 'nsw'?
;; 5:8: warning: LLVM does not know 'div'; it wants 'sdiv', 'udiv' or 'fdiv'
;; 6:8: warning: LLVM does not know 'getelementpointer'; it wants 'getelementptr'
;; 7:3: warning: '%5' skips '%1' (an error in LLVM 17 and older)
;; 7:18: warning: unknown flag 'xchng' for atomicrmw; did you mean 'xchg'?
;; 9:3: warning: block '6' is unreachable; code after a terminator starts a new block
;; 10:1: warning: block 'island' is unreachable
