@ends_in_one_zero = constant [6 x i8] c"hello\0"
@has_a_backslash = constant [2 x i8] c"a\\n"
@inexact = global float 16777217
@too_large = global half 100000
@infinity = global double inf
@misordered = unnamed_addr private constant i32 0
@two_linkages = private internal global i32 0
@handler = global ptr null

declare double @llvm.pow.f64(double i32)
declare i32 @printf(ptr, ...)

define void @f(double %d, i32 %i, ptr %p) {
entry:
  %a = fadd i32 %d, 1.0
  %b = icmp eq i1 %i, %i
  %c = add double %d, 1
  store i32 %p, ptr %i
  store i32 (i32) @f, ptr %p
  %e = extractvalue ptr %p, 0
  %g = call double @llvm.pow.f64(double 1.0, i32 3)
  %h = call i32 (ptr, ...)* @printf(ptr %p)
  call void @llvm.memcopy(ptr %p)
  call void @handler()
  %late = alloca %Late
  br i1 %d, label %next, label %next
next:
  br i1 %p, label %last, label %last
last:
  ret void
}

%Late = type { i32 }
;; 1:31: error: the string has 7 bytes, not 6; LLVM writes \0 as \00
;; 2:30: error: the string has 3 bytes, not 2
;; 3:25: error: '16777217' is an integer, but is used as float; write the nearest value as 0x4170000000000000
;; 4:26: error: '100000' is an integer, but is used as half; it is also too large for that type
;; 5:26: error: expected an initial value, as the global is not 'external'; did you mean '0x7FF0000000000000'?
;; 6:28: error: 'private' must come before 'unnamed_addr'
;; 7:25: error: 'internal' is a second linkage, after 'private'
;; 10:36: error: expected ',' or ')' before 'i32'
;; 15:17: error: '%d' is double, but is used as i32; write 'double' as the type
;; 13:23: note: defined here
;; 16:19: error: '%i' is i32, but is used as i1; write 'i32' as the type
;; 13:31: note: defined here
;; 17:8: error: 'add' takes integers, not double; use 'fadd' for floating-point numbers
;; 17:23: error: '1' is an integer, but is used as double; write 1.0
;; 18:13: error: '%p' is ptr, but is used as i32; the two names are swapped, as a store takes the value first
;; 13:39: note: defined here
;; 19:19: error: '@f' is ptr, but is used as i32 (i32); a function is named by its address, so write 'ptr'
;; 13:13: note: defined here
;; 20:29: error: 'extractvalue' reaches into a struct or an array, not through ptr; load it first
;; 21:46: error: this argument is i32, but LLVM gives '@llvm.pow.f64' the type F (F, F), where F is a floating-point type
;; 22:13: warning: '@printf' is variadic, so a call must give its whole type; write 'i32 (ptr, ...)' here
;; 11:13: note: declared here
;; 23:13: warning: '@llvm.memcopy' is not declared, and no release takes a name that it does not know; did you mean '@llvm.memcpy'? (an error in LLVM 17 and older)
;; 24:13: warning: the callee points to ptr, not to a function; load the pointer first
;; 25:18: error: LLVM needs the fields of %Late here, so it must be defined first
;; 33:1: note: move this definition up
;; 26:9: error: '%d' is double, but is used as i1; compare it with 'fcmp' first
;; 13:23: note: defined here
;; 28:9: error: '%p' is ptr, but is used as i1; 'load' gives what it points to, and 'icmp' compares it with null
;; 13:39: note: defined here
