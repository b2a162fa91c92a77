@1 = global i32 0
@0 = global i32 0

define i32 @entry_takes_a_number(i32 %0) {
  %1 = add i32 %0, 1
  ret i32 %1
}

define i32 @call_takes_a_number() {
entry:
  call i32 @call_takes_a_number()
  %0 = add i32 1, 2
  ret i32 %0
}
;; 2:1: error: '@0' is already taken or passed; the next number is '@2'
;; 1:1: note: '@1' goes to the global here
;; 5:3: error: '%1' is already taken or passed; the next number is '%2'
;; 5:3: note: '%1' goes to the unnamed entry block; a label such as 'entry:' would free it
;; 12:3: error: '%0' is already taken or passed; the next number is '%1'
;; 11:3: note: '%0' goes to the unnamed result here
