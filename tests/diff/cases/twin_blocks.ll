define void @f(i1 %c, i1 %d) {
  call void @first()
  br i1 %c, label %1, label %2
1:
  call void @twin(i32 1)
-  call void @twin(i32 2)
  br label %2
2:
  call void @second()
  br i1 %d, label %3, label %4
3:
  call void @twin(i32 1)
+  call void @twin(i32 2)
  br label %4
4:
  ret void
}
;; ~ changed function f: 5 blocks, 10 instructions
;; ~   block 1
;;       call void @twin(i32 1)
;; -     call void @twin(i32 2)  ; moved away
;;       br label %2
;; ~   block 3
;;       call void @twin(i32 1)
;; +     call void @twin(i32 2)  ; moved here
;;       br label %4
