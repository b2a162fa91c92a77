define i32 @f(i32 %count, i32 %count2, i32 %count2) {
entry:
  %sum = add i32 %cuont, %ghost
  %again = add i32 %ghost, 1
  %sum = add i32 1, 2
  %next = add i32 %entry, 1
    #dbg_value(i32 %dropped, !0, !DIExpression(), !0)
  br label %next
next:
  ret i32 %sum
}

define i32 @checked_despite_a_syntax_error() {
  %a = add i32 1 2
  ret i32 %b
}

!0 = !{}
;; 1:44: error: '%count2' is defined twice; in SSA form each value needs a name of its own
;; 1:31: note: first defined here
;; 3:18: error: undefined value '%cuont'; did you mean '%count'?
;; 3:26: error: undefined value '%ghost'
;; 5:3: error: '%sum' is defined twice; in SSA form each value needs a name of its own
;; 3:3: note: first defined here
;; 6:19: error: '%entry' is a block, not a value
;; 2:1: note: the block starts here
;; 7:20: error: undefined value '%dropped'
;; 9:1: error: '%next' is defined twice; a label and a value cannot share a name
;; 6:3: note: first defined here
;; 14:17: error: expected ',' before '2'
;; 15:11: error: undefined value '%b'
