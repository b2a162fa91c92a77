module asm(target_cpu: "bar")

define void @floats(float %x) {
  %a = fadd float %x, 0x1.8
  %b = fadd float %x, -0x1.8p+
  %c = fadd float %x, +nan(1)
  %d = fadd float %x, -nan
  %e = fadd float %x, inf
  %f = fadd float %x, nan
  ret void
}

; Each of these names lacks its sigil or its colon, and so is spelt like a byte type.
define i32 @names(i1 %c) {
  b4 = add i32 1, 2
  %x = add i32 b4, 1
  %y = add b8 1, b8 2
  br i1 %c, label b1, label b20
b1
  call void @g()
b20
  ret i32 b4
}
;; @floats: 0
;; @names: 0 | 1 -> b1 b20 | b1 | b20
;; 1:30: error: expected a string after ')'
;; 4:23: error: malformed number '0x1.8'; write it like 0x1.8p+3 or f0x41400000
;; 5:23: error: malformed number '-0x1.8p+'; write it like 0x1.8p+3 or f0x41400000
;; 6:23: error: malformed number '+nan(1)'; write it like +qnan or +nan(0x1)
;; 7:23: error: malformed number '-nan'; write it like +qnan or +nan(0x1)
;; 8:23: error: expected a value, found 'inf'; did you mean '0x7FF0000000000000'?
;; 9:23: error: expected a value, found 'nan'; did you mean '0x7FF8000000000000'?
;; 15:3: error: a local name starts with '%'; did you mean '%b4'?
;; 16:16: error: expected a value, found 'b4'; did you mean '%b4'?
;; 17:18: error: the type is written only once, before the first operand
;; 18:19: error: expected a local name, such as %x, found 'b1'; did you mean '%b1'?
;; 19:3: error: expected ':' right after the label 'b1'
;; 20:17: error: block 'b1' has no terminator; add a return, or a branch such as to '%b20'
;; 21:4: error: expected ':' right after the label 'b20'
;; 22:11: error: expected a value, found 'b4'; did you mean '%b4'?
