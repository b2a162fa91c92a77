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
;; ~   block 0
;;       call void @first()
;; -     br i1 %c, label %3, label %2
;; +     br i1 %c, label %1, label %2
;; -     edge to 3 (true)
;; +     edge to 1 (true)
;; ~   block 1 (was 3)
;;       call void @twin(i32 1)
;; -     br label %4
;; +     br label %2
;; -     edge to 4
;; +     edge to 2
;; ~   block 2
;;       call void @second()
;; -     br i1 %d, label %1, label %4
;; +     br i1 %d, label %3, label %4
;; -     edge to 1 (true)
;; +     edge to 3 (true)
;; ~   block 3 (was 1)
;;       call void @twin(i32 1)
;;       call void @twin(i32 2)
;; -     br label %2
;; +     br label %4
;; -     edge to 2
;; +     edge to 4
