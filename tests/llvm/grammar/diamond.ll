define i32 @main(i32 %argc) {
  %noArgs = icmp eq i32 %argc, 1
  br i1 %noArgs, label %lbl_t, label %lbl_f
lbl_t:
  %varT = add i32 1, 0
  br label %end
lbl_f:
  %varF = add i32 2, 0
  br label %end
end:
  %var = phi i32 [%varT, %lbl_t], [%varF, %lbl_f]
  ret i32 %var
}
;; @main: 0 -> lbl_t[true] lbl_f[false] | lbl_t -> end | lbl_f -> end | end
