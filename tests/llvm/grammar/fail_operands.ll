define i32 @f(i32 %a, ptr %p) {
  %b = add i32 %a 1
  %c = add i32 %a,
  %d = add %a, %a
  %e = add int %a, 1
  %f = add i32 a, 1
  %g = load i32 %p
  %h = load i32, ptr %p align 4
  %i = icmp sltt i32 %a, 1
  %j = icmp i32 %a, 1
  %k = alloca [4 y i8]
  %l = fadd double 1e5, 1.0
  %m = 5
  n = add i32 1, 2
  %o add i32 1, 2
  %1st = add i32 1, 2
  %q = zext i32 %a too i64
  %r = phi i32 [ 1, %x ] [ 2, %y ]
  store i32 1, ptr nul
  call @f(i32 1, ptr %p)
  call i32 f(i32 1, ptr %p)
  call i32 @f(i32 n, ptr %p)
  call i32 @f(i32 1, ptr %p
  store i32 1, ptr %p // a comment
  ret %a
}
;; @f: 0
;; 2:18: error: expected ',' before '1'
;; 3:19: error: expected a value after ','
;; 4:12: error: expected a type before '%a'
;; 5:12: error: unknown type 'int'; did you mean 'i32'?
;; 6:16: error: expected a value, found 'a'; did you mean '%a'?
;; 7:16: error: expected two types, the value's and then the pointer's, as in 'i32, ptr %p'
;; 8:24: error: expected ',' before 'align'
;; 9:13: error: 'sltt' is no predicate of icmp, which takes: eq ne slt sle sgt sge ult ule ugt uge
;; 10:13: error: expected a predicate, such as 'eq', before 'i32'
;; 11:18: error: expected 'x' after the size, found 'y'
;; 12:20: error: malformed number '1e5'; write it like 15, -1.5 or 1.0e+5
;; 13:8: error: expected an instruction after '=', found '5'; LLVM has no plain assignment, so use the value directly
;; 14:3: error: a local name starts with '%'; did you mean '%n'?
;; 15:5: error: expected '=' after '%o'
;; 16:3: error: the name '%1st' starts with a digit, so it must be all digits or in quotes
;; 17:20: error: expected 'to', found 'too'; did you mean 'to'?
;; 18:25: error: expected ',' before '['
;; 19:20: error: expected a value, found 'nul'; did you mean 'null'?
;; 20:8: error: expected a type before '@f'
;; 21:12: error: expected a value, found 'f'; did you mean '@f'?
;; 22:19: error: expected a value, found 'n'; did you mean '%n'?
;; 23:28: error: expected ')' after '%p'
;; 24:23: error: unexpected '//'; a comment starts with ';'
;; 25:7: error: expected a type before '%a'
