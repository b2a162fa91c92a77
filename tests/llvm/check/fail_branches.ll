define void @f(i32 %n, i8 %b, float %real) {
entry:
  br i32 %n, label %next, label %entry
next:
  %pick = select i8 %b, i32 1, i32 2
  switch i8 %b, label %last [
    i8 255, label %last
    i8 -1, label %last
    i32 2, label %last
  ]
last:
  switch float %real, label %last []
}
;; 3:6: error: a condition must be i1, not i32; compare it with 'icmp' first
;; 3:33: error: nothing may branch to the entry block; put a new first block before it
;; 2:1: note: the entry block starts here
;; 5:18: error: a condition must be i1, not i8; compare it with 'icmp' first
;; 8:8: error: this switch has case '-1' twice
;; 7:8: note: first here
;; 9:5: error: this case is i32, but the switch is on i8
;; 12:10: error: a switch needs an integer, not float
