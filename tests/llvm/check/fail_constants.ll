%Pair = type { i32, ptr }
%Hidden = type opaque

@zero_as_pointer = global ptr 0
@address = global ptr 4096
@null_as_integer = global i64 null
@integer_as_float = global double 1
@float_as_integer = global i32 1.5
@hexadecimal = global i32 0xFF
@truth = global i8 true
@zero_as_struct = global %Pair 0
@one_as_vector = global <2 x i32> 1
@token = global ptr none
@bits_of_a_float = global float 0x3F800000
@too_large = global float 1.0e40
@inexact_bits = global float 0x3FB999999999999A
@other_format = global float 0xH3C00
@text_as_pointer = global ptr c"text\00"
@nested_text = global { [2 x i8] } { [2 x i8] c"abc" }
@few_fields = global %Pair { i32 1 }
@many_elements = global [1 x i32] [i32 1, i32 2]
@wrong_field = global %Pair { i64 1, ptr null }
@wrong_elements = global [3 x i32] [i8 1, i8 2, i8 3]
@wrong_brackets = global [1 x i32] { i32 1 }
@wrong_splat = global i32 splat (i32 1)
@global_as_integer = global i64 @address
@wrong_expression = global i32 ptrtoint (ptr @address to i64)
@wrong_cast = global i64 trunc (i32 1 to i64)
@wrong_operands = global i32 add (i32 1, i64 2)
@one_operand = global i32 add (i32 1)
@no_values = global %Hidden zeroinitializer
@entry = global ptr blockaddress(@f, %entry)
@no_block = global ptr blockaddress(@f, %nowhere)
@no_body = global ptr blockaddress(@declared, %entry)

declare void @declared()

define void @f(ptr %slot) {
entry:
  store ptr 0, ptr %slot
  store ptr asm "", "", ptr %slot
  ret void
}
;; 4:31: error: '0' is an integer, but is used as ptr; write 'null'
;; 5:23: error: '4096' is an integer, but is used as ptr; for that address, write 'inttoptr (i64 4096 to ptr)'
;; 6:31: error: 'null' is a pointer, but is used as i64; write 0
;; 7:35: error: '1' is an integer, but is used as double; write 1.0
;; 8:32: error: '1.5' is a floating-point number, but is used as i32
;; 9:27: error: '0xFF' is a floating-point number, but is used as i32; write the integer as u0xFF
;; 10:20: error: 'true' is i1, but is used as i8; write 1
;; 11:32: error: '0' is an integer, but is used as %Pair; write 'zeroinitializer'
;; 12:35: error: '1' is an integer, but is used as <2 x i32>; list the elements, as in '<i32 1, ...>'
;; 13:21: error: 'none' is a token, but is used as ptr; write 'null'
;; 14:33: error: a float in hexadecimal has the 64 bits of the same double; write 0x3FF0000000000000
;; 15:27: error: '1.0e40' is too large for float
;; 16:30: error: float cannot hold '0x3FB999999999999A' exactly; write the nearest value as 0x3FB99999A0000000
;; 17:30: error: '0xH3C00' is a floating-point number of another type, but is used as float
;; 18:31: error: this string is [5 x i8], but is used as ptr; put it in a global constant, and use that global's name
;; 19:39: error: the string has 3 bytes, not 2
;; 20:28: error: this has 1 field, but %Pair has 2
;; 21:35: error: this has 2 elements, but [1 x i32] has 1
;; 22:31: error: this is i64, but %Pair has i32 here
;; 1:1: note: the type is defined here
;; 23:37: error: this is i8, but [3 x i32] has i32 here
;; 24:36: error: this is a struct, but is used as [1 x i32]; write it in '[ ]'
;; 25:27: error: a splat is a vector, but is used as i32
;; 26:33: error: '@address' is ptr, but is used as i64; 'load' gives what it points to, and 'ptrtoint' the address
;; 5:1: note: defined here
;; 27:32: error: this expression is i64, but is used as i32
;; 28:26: error: 'trunc' makes an integer narrower, so it cannot turn i32 into i64; use 'zext' or 'sext'
;; 29:42: error: this operand is i64, but the first is i32
;; 30:27: error: these are not the operands that 'add' takes
;; 31:29: warning: the type %Hidden has no values (an error in LLVM 21 and later)
;; 32:38: error: nothing may branch to the entry block, so it has no address
;; 33:41: error: '@f' has no block '%nowhere'
;; 34:36: error: '@declared' has no body, and so no blocks
;; 40:13: error: '0' is an integer, but is used as ptr; write 'null'
;; 41:13: error: inline assembly can only be called
