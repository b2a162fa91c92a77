declare void @use(i32)

define void @wrong_type_of_both_operands(i32 %a, i32 %b) {
  %sum = add nsw float %a, %b
  call void @use(i32 %sum)
  ret void
}

define void @wrong_opcode(i32 %a) {
  %sum = fadd nsw i32 %a, 1
  call void @use(i32 %sum)
  ret void
}

define void @wrong_definition(ptr %p) {
  %n = load i16, ptr %p
  call void @use(i32 %n)
  call void @use(i32 %n)
  ret void
}

define void @two_slips(i16 %n, ptr %p) {
  store i16 %n, ptr %p
  call void @use(i32 %n)
  call void @use(i32 %n)
  ret void
}

define void @wrong_step_of_a_loop() {
entry:
  br label %loop
loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %next = add i64 %i, 1
  br label %loop
}

define void @wrong_phi() {
entry:
  br label %loop
loop:
  %i = phi i64 [ 0, %entry ], [ %next, %loop ]
  %next = add i32 %i, 1
  br label %loop
}

define i32 @lost_line() {
  %1 = add i32 1, 1
  %3 = add i32 %2, 1
  ret i32 %3
}

define void @in_a_debug_record(i64 %n) {
    #dbg_value(i32 %n, !{}, !DIExpression(), !{})
  ret void
}
;; 4:24: error: '%a' is i32, but is used as float; write 'i32' as the type
;; 3:46: note: defined here
;; 10:10: error: 'fadd' takes floating-point numbers, not i32; use 'add' for integers
;; 17:22: error: '%n' is i16, but is used as i32; widen it with 'zext' or 'sext' first
;; 16:3: note: defined here
;; 24:22: error: '%n' is i16, but is used as i32; widen it with 'zext' or 'sext' first
;; 22:28: note: defined here
;; 25:22: error: '%n' is i16, but is used as i32; widen it with 'zext' or 'sext' first
;; 22:28: note: defined here
;; 33:33: error: '%next' is i64, but is used as i32; narrow it with 'trunc' first
;; 34:3: note: defined here
;; 42:33: error: '%next' is i32, but is used as i64; widen it with 'zext' or 'sext' first
;; 43:3: note: defined here
;; 49:16: error: undefined value '%2'
;; 54:20: error: '%n' is i64, but is used as i32
;; 53:36: note: defined here
