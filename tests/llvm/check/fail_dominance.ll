declare i32 @g()

define i32 @f(i1 %c) {
entry:
  %early = add i32 %late, 1
  %late = add i32 %late, 1
  br i1 %c, label %then, label %join
then:
  %x = add i32 1, 2
  br label %join
join:
  %p = phi i32 [ %x, %then ], [ %x, %entry ]
  ret i32 %x
}

define i32 @invokes() personality ptr @g {
entry:
  %r = invoke i32 @g() to label %join unwind label %pad
pad:
  %e = landingpad i32 cleanup
  %bad = add i32 %r, 1
  br label %join
join:
  %fine = phi i32 [ %r, %entry ], [ 0, %pad ]
  ret i32 %r
}
;; 5:20: error: '%late' is used before it is defined
;; 6:3: note: the definition, in block 'entry', does not dominate the use
;; 6:19: error: '%late' is used in its own definition, which only a phi may do
;; 6:3: note: the definition, in block 'entry', does not dominate the use
;; 12:33: error: '%x' is not defined on every path to the end of block 'entry'
;; 9:3: note: the definition, in block 'then', does not dominate the use
;; 13:11: error: '%x' is not defined on every path to this use; a phi can merge the paths' values
;; 9:3: note: the definition, in block 'then', does not dominate the use
;; 21:18: error: '%r' is the result of an invoke, so it exists only on the path where the call returned
;; 18:3: note: the definition, in block 'entry', does not dominate the use
;; 25:11: error: '%r' is the result of an invoke, so it exists only on the path where the call returned
;; 18:3: note: the definition, in block 'entry', does not dominate the use
