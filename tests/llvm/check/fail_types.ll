%pair = type { i32, i32 }
@g = global i32 0

define i64 @f(i32 %narrow, i64 %wide, ptr %p, { i32, i8 } %s) {
  %a = add i64 %narrow, 1
  %b = add i32 1, %wide
  %c = icmp eq i32 %narrow, 0
  %d = zext i8 %c to i32
  %slot = alloca i32
  %e = add i32 %slot, @g
  %f = load i16, ptr %p
  store i32 %f, ptr %p
  store { i32, i16 } %s, ptr %p
  br i1 %narrow, label %one, label %two
one:
  ret i32 0
two:
  ret void
}

define %pair @g2() {
  ret { i32, i32 } zeroinitializer
}
;; 5:16: error: '%narrow' is i32, but is used as i64; widen it with 'zext' or 'sext' first
;; 4:19: note: defined here
;; 6:19: error: '%wide' is i64, but is used as i32; narrow it with 'trunc' first
;; 4:32: note: defined here
;; 8:16: error: '%c' is i1, but is used as i8; widen it with 'zext' or 'sext' first
;; 7:3: note: defined here
;; 10:16: error: '%slot' is ptr, but is used as i32; 'load' gives what it points to, and 'ptrtoint' the address
;; 9:3: note: defined here
;; 12:13: error: '%f' is i16, but is used as i32; widen it with 'zext' or 'sext' first
;; 11:3: note: defined here
;; 13:22: error: '%s' is { i32, i8 }, but is used as { i32, i16 }
;; 4:59: note: defined here
;; 14:9: error: '%narrow' is i32, but is used as i1; compare it with 'icmp' first
;; 4:19: note: defined here
;; 16:7: error: this returns i32, but the function returns i64
;; 4:8: note: the function's type is given here
;; 18:7: error: this returns void, but the function returns i64
;; 4:8: note: the function's type is given here
;; 22:7: error: this returns { i32, i32 }, but the function returns %pair
;; 21:8: note: the function's type is given here
