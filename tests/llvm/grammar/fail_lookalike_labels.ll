define void @near_opcodes(i1 %c) {
  br i1 %c, lable %end, label %done
  end
  call void @g()
done
  br label %a
label %a:
  br label %b
label b:
  br label %c1
@c1:
  br i1 %c, label %a
}

define i32 @dead_code_takes_a_number() {
  br label %1
1:
  ret i32 0
  br label %2
2:
  ret i32 1
}
;; @near_opcodes: 0 -> end done | end | done -> a | a -> b | b -> c1 | c1 -> a
;; @dead_code_takes_a_number: 0 -> 1 | 1 | 2 -> 2 | 2
;; 2:13: error: expected 'label', found 'lable'; did you mean 'label'?
;; 3:6: error: expected ':' right after the label 'end'
;; 4:17: error: block 'end' has no terminator; add a return, or a branch such as to '%done'
;; 5:5: error: expected ':' right after the label 'done'
;; 7:1: error: a label is defined by its bare name; write 'a:'
;; 9:1: error: a label is defined by its bare name; write 'b:'
;; 11:1: error: a label is defined by its bare name; write 'c1:'
;; 12:21: error: a branch with a condition needs a second label, for when it is false
;; 20:1: error: label '2' is also the number of an unnamed block
;; 19:3: note: that block starts here, as one does at a function's start and after each terminator
