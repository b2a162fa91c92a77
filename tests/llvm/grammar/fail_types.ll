%pair = type { i32, i32 }
%g = global i32 0
@h global i32 0
@s = constant [3 x i8] "hi\00"

define i32 @f(i32 %a, ptr %p) {
entry:
  %b = call i32 @f(%a, %p)
  %c = call i32 @f(1, 2)
  call void @g(void)
  %d = icmp eq int %a, 1
  %e = alloca [10 * i32]
  %f = alloca [10xi32]
  %g = alloca void
  %h = phi [%a, %entry]
  %i = add i32 %a, i32 %a
  store %pair , ptr %p
  ret i32 0
}
;; @f: entry
;; 2:1: error: a global's name starts with '@'; did you mean '@g'?
;; 3:3: error: expected '=' after '@h'
;; 4:24: error: a string constant starts with 'c', as in c"text\00"
;; 8:20: error: expected a type before '%a'
;; 9:20: error: expected a type before '1'
;; 10:16: error: a call with no arguments has '()', not '(void)'
;; 11:16: error: unknown type 'int'; did you mean 'i32'?
;; 12:19: error: expected 'x' before '*'
;; 13:18: error: expected 'x' after the size, found 'xi32'
;; 14:15: error: no value has the type 'void'
;; 15:12: error: expected a type before '['
;; 16:20: error: the type is written only once, before the first operand
;; 17:15: error: expected a value before ','
