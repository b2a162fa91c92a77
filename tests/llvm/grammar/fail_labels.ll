define void @punctuation() {
  br label %first
first
  br label %for.cond
%for.cond:
  br label %third
third :
  ret void
}

define void @repeated() {
loop:
  br label %loop
loop:
  ret void
}

define void @miscounted(i1 %0) {
  br i1 %0, label %2, label %4
  ret void
  ret void
}

define void @two_labels() {
a:
b:
  ret void
}

define void @empty() {}
;; @punctuation: 0 -> first | first -> for.cond | for.cond -> third | third
;; @repeated: loop -> loop | loop
;; @miscounted: 1 -> 2[true] ?[false] | 2 | 3
;; @two_labels: a | b
;; @empty: 0
;; 3:6: error: expected ':' right after the label 'first'
;; 5:1: error: a label is defined by its bare name; write 'for.cond:'
;; 7:6: error: expected ':' right after the label 'third'
;; 14:1: error: label 'loop' is defined twice
;; 12:1: note: first defined here
;; 19:29: error: undefined label '%4'; did you mean '%3'?
;; 25:3: error: block 'a' has no terminator; add a return, or a branch such as to '%b'
;; 30:23: error: the function's body is empty; it needs a return at least
