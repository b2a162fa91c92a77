declare i32 @printf(ptr, ...)
declare i32 @next(i32)

define i32 @f(ptr %text, i32 %n) {
  %a = call i32 (ptr, ...) @printf(i32 %n)
  %b = call i32 (ptr, ...) @printf()
  %c = call i32 (i32) @next(i32 1, i32 2)
  %d = call i32 %n()
  %e = call fast i32 @next(i32 1)
  call void asm "", "r"()
  %g = call i32 asm "", "=r,=r"()
  %h = musttail call i32 @f(ptr %text, i32 %n)
  %j = add i32 %h, 1
  ret i32 %j
}

define void @g() {
  %a = musttail call i32 @next(i32 1)
  ret void
}
;; 5:36: error: this argument is i32, but the call's own type takes ptr here; convert it with 'inttoptr' first
;; 5:13: note: the type is given here
;; 6:28: error: the call's own type takes at least 1 argument, but this call passes 0
;; 6:13: note: the type is given here
;; 7:36: error: the call's own type takes 1 argument, but this call passes 2
;; 7:13: note: the type is given here
;; 8:17: error: '%n' is i32, but is used as ptr; convert it with 'inttoptr' first
;; 4:30: note: defined here
;; 9:13: error: 'fast' is for floating-point results, and this one is i32
;; 10:21: error: the constraints ask for 1 argument, but this call passes 0
;; 11:25: error: the constraints have 2 outputs, which does not suit a result of i32
;; 12:8: error: a 'musttail' call must come just before a 'ret'
;; 13:3: note: this follows it
;; 18:8: error: a 'musttail' call must return what its function does, void, not i32
