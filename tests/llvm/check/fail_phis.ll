define i32 @f(i1 %c, i32 %x) {
entry:
  br i1 %c, label %left, label %join
left:
  switch i32 %x, label %join [ i32 1, label %join ]
join:
  %right = phi i32 [ 0, %entry ], [ 1, %left ], [ 1, %left ]
  %short = phi i32 [ 0, %entry ], [ 1, %left ]
  %stranger = phi i32 [ 0, %join ], [ 1, %left ], [ 1, %left ]
  %typo = phi i32 [ 0, %entyr ], [ 1, %left ], [ 1, %left ]
  %surplus = phi i32 [ 0, %entry ], [ 0, %entry ], [ 1, %left ], [ 1, %left ]
  %unequal = phi i32 [ 0, %entry ], [ 1, %left ], [ 2, %left ]
  %sum = add i32 %right, 1
  %late = phi i32 [ 0, %entry ], [ %x, %left ], [ %x, %left ]
  ret i32 %sum
}
;; 8:47: error: this phi lacks an entry for '%left', which needs one for each of its 2 edges here
;; 5:3: note: it branches to the phi's block here
;; 9:28: error: '%join' does not branch to this phi's block, whose predecessors are '%entry', '%left'
;; 10:24: error: undefined label '%entyr'; did you mean '%entry'?
;; 11:42: error: one entry too many for '%entry', which has 1 edge to this block
;; 11:27: note: the first entry is here
;; 12:53: error: all entries for '%left' must have the same value
;; 12:39: note: the first entry is here
;; 14:3: error: a phi must be at the top of its block
;; 13:3: note: move it above this instruction
