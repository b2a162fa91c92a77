declare void @g()

define i32 @f(i1 %c, ptr %p) {
entry:
  %a = ad i32 1, 2
  call void @g()
  stor i32 %a, ptr %p
  call void @g() #0
  tial call void @g()
  call void @g()
  frobnicate i32 %a
  %b = ADD i32 1, 2
  bra i1 %c, label %yes, label %no
yes:
  call void @g()
  unreachabel
no:
  jmp label %end
end:
  return i32 0
}

declare void @h()
defin void @typo() {
  ret void
}
;; @f: entry -> yes no | yes | no -> end | end
;; @typo: 0
;; 5:8: error: unknown instruction 'ad'; did you mean 'add'?
;; 7:3: error: unknown instruction 'stor'; did you mean 'store'?
;; 9:3: error: unknown instruction 'tial'; did you mean 'tail'?
;; 11:3: error: unknown instruction 'frobnicate'
;; 12:8: error: unknown instruction 'ADD'; did you mean 'add'?
;; 13:3: error: unknown instruction 'bra'; did you mean 'br'?
;; 16:3: error: unknown instruction 'unreachabel'; did you mean 'unreachable'?
;; 18:3: error: unknown instruction 'jmp'; did you mean 'br'?
;; 20:3: error: unknown instruction 'return'; did you mean 'ret'?
;; 24:1: error: expected 'define', 'declare', a global or a type definition, found 'defin'; did you mean 'define'?
