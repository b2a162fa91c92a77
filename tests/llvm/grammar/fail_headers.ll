define i32 @comma(i32 %a i32, i32 %b) {
  br label %2
  ret i32 %a
}

define i32 main() {
  ret i32 0
}

define @untyped() {
  ret void
}

define void @no_open_brace()
entry:
  ret void
}

declare void @declared() {
  ret void
}

define void @no_close_brace() {
  ret void

define void @no_body()

define void @global_inside() {
  @g = global i32 0
  ret void
}

define void @cut_short() {
  br label
;; @comma: 1 -> 2 | 2
;; @main: 0
;; @untyped: 0
;; @no_open_brace: entry
;; @declared: 0
;; @no_close_brace: 0
;; @global_inside: 0
;; @cut_short: 0
;; 1:25: error: expected ',' or ')' before 'i32'
;; 6:12: error: expected a global name, such as @f, found 'main'; did you mean '@main'?
;; 10:8: error: expected a type before '@untyped'
;; 14:29: error: expected '{' after ')'
;; 19:1: error: a function with a body starts with 'define', not 'declare'
;; 24:11: error: expected '}' to close the function
;; 26:1: error: this function has no body; give it one in braces, or write 'declare' for 'define'
;; 29:3: error: a global or a declaration cannot stand inside a function; move it out
;; 34:11: error: expected a local name, such as %x, after 'label'
;; 34:11: error: expected '}' to close the function
