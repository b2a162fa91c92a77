%pair = type { i32, ptr }

@total = internal global i32 0
@table = private constant [2 x %pair] [%pair { i32 1, ptr @total }, %pair zeroinitializer]
@other = alias i32, ptr @total

declare void @show(ptr, ...)

define i32 @sum(i32 %n) {
entry:
  %slot = alloca %pair
  br label %loop

loop:
  %i = phi i32 [ 0, %entry ], [ %next, %loop ]
  %next = add nsw i32 %i, 1, !dbg !0
  store i32 %next, ptr getelementptr (%pair, ptr @table, i32 1)
  %more = icmp slt i32 %next, %n
  br i1 %more, label %loop, label %done, !prof !4

done:
  call void (ptr, ...) @show(ptr %slot, double 1.5)
  %0 = load i32, ptr @other
  ret i32 %0
}

!0 = !DILocation(line: 2, column: 12, scope: !2, inlinedAt: !1)
!1 = distinct !DILocation(line: 7, column: 5, scope: !2)
!2 = distinct !DISubprogram(name: "sum", file: !3)
!3 = !DIFile(filename: "sum.c", directory: "")
!4 = !{!"branch_weights", i32 9, i32 1}
