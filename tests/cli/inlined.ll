declare void @fail()
declare void @_ZN2ns4stopEv()

define void @f(i1 %c) personality ptr null !prof !20 {
entry:
  br i1 %c, label %rare, label %loop, !dbg !10, !prof !21
rare:
  call void @_ZN2ns4stopEv(), !dbg !10
  br label %loop
loop:
  %v = add <4 x i32> zeroinitializer, zeroinitializer, !dbg !12
  br i1 %c, label %next, label %panic, !dbg !12, !prof !22
next:
  br i1 %c, label %loop, label %done, !dbg !11, !prof !23
panic:
  call void @fail(), !dbg !12
  unreachable
done:
  ret void
}

!1 = !DIFile(filename: "own.c", directory: "/no/such/folder")
!2 = !DIFile(filename: "lib/vector.h", directory: "/no/such/folder")
!3 = distinct !DISubprogram(name: "f", file: !1)
!4 = distinct !DISubprogram(name: "at", file: !2)
!10 = !DILocation(line: 1, column: 5, scope: !3)
!11 = !DILocation(line: 2, column: 3, scope: !3)
!12 = !DILocation(line: 70, column: 9, scope: !4, inlinedAt: !13)
!13 = !DILocation(line: 3, column: 7, scope: !3)
!20 = !{!"function_entry_count", i64 100}
!21 = !{!"branch_weights", i32 1, i32 99}
!22 = !{!"branch_weights", i32 100000, i32 0}
!23 = !{!"branch_weights", i32 999, i32 1}
