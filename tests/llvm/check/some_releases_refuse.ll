@text = constant [3 x i8] c"%d\00"
@wide = global i64* @narrow
@narrow = global i32 0
@extended = global x86_fp80 1.0
@small = global i8 300

declare i32 @printf(i8*, ...)
declare i32 @sum(i32, i32)
declare void @takes_long(i64*)
declare void @no_prototype(...)

define float @f(i16* %p, float %x, void ()** %slot) {
  %a = call i32 @sum(i32 1)
  %b = call i32 @sum(i32 1, float %x)
  %c = call i64 @sum(i32 1, i32 2)
  %d = call i32 (i32) @sum(i32 1)
  %e = call i32 @printf(i8* @text, i32 3)
  call void @takes_long(i16* %p)
  call void %slot()
  %g = load i32, i16* %p
  %h = call float @llvm.sqrt.f32(float %x)
  %7 = fmul float %x, 0.19
  ret float %7
}
;; 2:21: warning: '@narrow' is i32*, but is used as i64*; convert it with 'bitcast' first (an error in LLVM 15 and older)
;; 3:1: note: defined here
;; 4:29: warning: a constant of x86_fp80 must give its bits in hexadecimal, after '0xK' (an error in LLVM 22 and older)
;; 5:20: warning: '300' does not fit in i8, so LLVM drops its high bits
;; 13:17: warning: '@sum' takes 2 arguments, but this call passes 1 (an error in LLVM 15 and older)
;; 8:13: note: declared here
;; 14:29: warning: this argument is float, but '@sum' takes i32 here; convert it with 'fptosi' or 'fptoui' first (an error in LLVM 15 and older)
;; 8:13: note: declared here
;; 15:13: warning: this call gives the result as i64, but '@sum' returns i32 (an error in LLVM 15 and older)
;; 8:13: note: declared here
;; 16:13: warning: this call gives the type i32 (i32), but '@sum' has the type i32 (i32, i32) (an error in LLVM 15 and older)
;; 8:13: note: declared here
;; 17:13: warning: '@printf' is variadic, so a call must give its whole type; write 'i32 (i8*, ...)' here (an error in LLVM 15 and older)
;; 7:13: note: declared here
;; 17:29: warning: '@text' is [3 x i8]*, but is used as i8*; 'getelementptr' with two indices of 0 gives the first element's address (an error in LLVM 15 and older)
;; 1:1: note: defined here
;; 18:25: warning: this argument is i16*, but '@takes_long' takes i64* here; convert it with 'bitcast' first (an error in LLVM 15 and older)
;; 9:14: note: declared here
;; 19:13: warning: the callee points to void ()*, not to a function; load the pointer first (an error in LLVM 15 and older)
;; 20:13: warning: this is i32, but a pointer of type i16* leads to i16 (an error in LLVM 15 and older)
;; 21:19: warning: '@llvm.sqrt.f32' is not declared (an error in LLVM 17 and older)
;; 22:3: warning: '%7' skips '%1' (an error in LLVM 17 and older)
;; 22:23: warning: float cannot hold '0.19' exactly; write the nearest value as 0x3FC851EB80000000 (an error in LLVM 22 and older)
