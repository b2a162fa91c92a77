; --llvm 22
@low = global i64 and (i64 ptrtoint (i64* @low to i64), i64 7)
@infinity = global float +inf

declare void @by_value(i32* byval)
declare void @llvm.va_start(i8*)

define i32 @f(i32* %p, i8* %list, x86_mmx %m) {
  %a = load i32* %p
  %7 = load i64, i32* %p
  call void @llvm.va_start(i8* %list)
  ret i32 %a
}
;; 2:19: error: LLVM 22 no longer reads 'and' as a constant expression; compute the value with an instruction
;; 3:26: error: LLVM 22 does not read this form of floating-point constant (LLVM 23 and later do); write the bits of a double, such as 0x7FF0000000000000 for infinity
;; 5:29: error: LLVM 22 no longer reads 'byval' with no type; add the type in parentheses
;; 8:35: error: LLVM 22 no longer reads the type 'x86_mmx'; write '<1 x i64>'
;; 9:13: error: LLVM 22 no longer reads a pointer's type alone here; write the type that it points to first, as in 'i32, i32* %p'
;; 10:13: warning: this is i64, but a pointer of type i32* leads to i32
;; 11:13: error: '@llvm.va_start' needs a function whose parameters end in '...'
