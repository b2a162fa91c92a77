define void @f(i1 %c) {
entry:
  br i1 %c, label %done, label %dnoe
done:
  ret void
}
;; @f: entry -> done[true] ?[false] | done
;; 3:32: error: undefined label '%dnoe'; did you mean '%done'?
