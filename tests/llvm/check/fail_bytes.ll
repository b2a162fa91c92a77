define i8 @f(b8 %byte, b16 %wide, i1 %c) {
entry:
  %sum = add i8 %byte, 1
  store b8 %wide, ptr null
  switch b8 %byte, label %next []
next:
  br i1 %c, label %last, label %last
last:
  %p = phi b8 [ 1, %next ], [ 2, %next ]
  ret b8 %p
}
;; 3:17: error: '%byte' is b8, but is used as i8; convert it with 'bitcast' first
;; 1:17: note: defined here
;; 4:12: error: '%wide' is b16, but is used as b8
;; 1:28: note: defined here
;; 5:10: error: a switch needs an integer, not b8
;; 9:31: error: all entries for '%next' must have the same value
;; 9:17: note: the first entry is here
;; 10:7: error: this returns b8, but the function returns i8
;; 1:8: note: the function's type is given here
