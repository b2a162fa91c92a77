define i32 @f(i32 %a, ptr %p) {
entry:
  %b = store i32 %a, ptr %p
  %c = call void @g()
  %d := add i32 1, 2
  @e = add i32 1, 2
  %f = neg i32 %a
  %é = add i32 1, 2
  nop
  %g = add i32 1 2
next:
  %h =
  ret i32 0
}

define void @one_line() { %x = add i32 1 ret void }
;; @f: entry | next
;; @one_line: 0
;; 3:3: error: this instruction yields no value, so it cannot be named '%b'
;; 4:3: error: this instruction yields no value, so it cannot be named '%c'
;; 5:5: error: expected '=' after '%d'
;; 6:3: error: a result needs a local name, with '%'; to change a global, use 'store'
;; 7:8: error: unknown instruction 'neg'; subtract from 0 with 'sub', or use 'fneg'
;; 8:4: error: unexpected character U+00E9; a name that holds it needs quotes, as in %"name"
;; 9:3: error: unknown instruction 'nop'
;; 10:17: error: expected ',' before '2'
;; 10:19: error: block 'entry' has no terminator; add a return, or a branch such as to '%next'
;; 12:7: error: expected an instruction with a result after '='
;; 16:41: error: expected ',' before 'ret'
