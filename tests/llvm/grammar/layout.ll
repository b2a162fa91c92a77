define i32 @one_line(i1 %c) { br i1 %c, label %a, label %b a: ret i32-1 b: ret i32 0 } define void @next() { ret void }

define /* a comment with a " and a
define in it */ double
@spread(i32addrspace(1)* %p) {
  %x ; a comment before the equals sign
  =
  fcmp
  ord
  double-1.0, 2.0
  call void @next()
  cold
  br
  label
  %end
  , ; a comment before the attachment
  !tag !{}
end:
  ret double 0.0
}
;; @one_line: 0 -> a[true] b[false] | a | b
;; @next: 0
;; @spread: 0 -> end | end
