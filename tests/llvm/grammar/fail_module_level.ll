@a = global i32
@b = global i32 zeroinitialiser
@c = globl i32 0
@d = global [2 x i32] [i32 1 i32 2]
@e = constant [3 x i8] c"ab\00
@f = constant [3 x i8] c"cd\00"
%t = type { i32, }
!0 = !{i32 1
!1 = !DIFile(filename: "x"
attributes #0 = { nounwind
%x = add i32 1, 2
define void @sound() {
  ret void
}
}
@g = constant [3 x i8] c“ab\00”
define void @also_sound() {
  ret void
}
/* never closed
;; @sound: 0
;; @also_sound: 0
;; 1:16: error: expected an initial value, as the global is not 'external'
;; 2:16: error: expected an initial value, as the global is not 'external'; did you mean 'zeroinitializer'?
;; 3:6: error: unknown keyword 'globl'; did you mean 'global'?
;; 4:29: error: expected ',' or ']' before 'i32'
;; 5:25: error: this string has no closing quote on its line; inside a string, a quote is written \22
;; 7:18: error: expected a type before '}'
;; 8:7: error: this '{' is never closed
;; 9:13: error: this '(' is never closed
;; 10:17: error: this '{' is never closed
;; 15:1: error: this '}' closes no function
;; 16:25: error: curly quote (U+201C); replace it with a straight '"'
;; 20:1: error: this comment is never closed; end it with '*/'
