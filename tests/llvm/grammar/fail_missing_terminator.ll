define i32 @f(i1 %c) {
entry:
  br i1 %c, label %then, label %done
then:
  %a = add i32 1, 2
done:
  ret i32 0
}
;; @f: entry -> then[true] done[false] | then | done
;; 5:20: error: block 'then' has no terminator; add a return, or a branch such as to '%done'
