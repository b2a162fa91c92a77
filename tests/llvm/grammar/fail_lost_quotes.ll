define void @f() {
  ret void
  @g = global i32 0
  call void asm "nop, ""()
  ret void
}

define void @g() {
  br label %"end
"end":
  ret void
}
;; @f: 0 | 1
;; @g: 0 | end
;; 3:3: error: a global or a declaration cannot stand inside a function; move it out
;; 4:24: error: this string has no closing quote on its line; inside a string, a quote is written \22
;; 9:13: error: this string has no closing quote on its line; inside a string, a quote is written \22
