define i32 @f(i32 %n) {
-  switch i32 %n, label %other [ i32 1, label %one  i32 2, label %two ]
+  switch i32 %n, label %other [ i32 2, label %one  i32 1, label %two ]
one:
  ret i32 1
two:
  ret i32 2
other:
  ret i32 0
}
;; ~ changed function f: 4 blocks, 4 instructions
;; ~   block 0
;; -     switch i32 %n, label %other [ i32 1, label %one i32 2, label %two ]
;; +     switch i32 %n, label %other [ i32 2, label %one i32 1, label %two ]
;; -     edge to one (case 1)
;; -     edge to two (case 2)
;; +     edge to one (case 2)
;; +     edge to two (case 1)
