; Common lines of every kind, spaced as LLVM prints them.
%"class.a b" = type { i32, ptr }
%pair = type { i32, float }
$once = comdat any

@count = global i32 0, align 4, !dbg !1
@table = constant [2 x ptr] [ptr @count, ptr null]
@other = alias i32, ptr @count

declare noundef i32 @take(ptr noundef nonnull align 8 dereferenceable(16), i32 noundef)

define i32 @plain(ptr noalias noundef captures(none) %p, i32 %n, i8** readonly %0) comdat($once) {
entry:
  %a = alloca %"class.a b", align 8
  %b = alloca [2 x <4 x float>]
  %1 = load i32, ptr %p, align 4, !tbaa !2, !dbg !1
  store double -1.500000e+00, ptr @count, align 8
  %2 = getelementptr inbounds nuw { ptr, i64 }, ptr %a, i32 0, i32 1, !dbg !1
  add nuw nsw i32 %1, -1
  %4 = zext nneg i32 %3 to i64
  %5 = bitcast i8** %0 to %pair*
  %c = icmp slt i32 %n, 0
  %6 = select i1 %c, i32 undef, i32 poison
  br i1 %c, label %7, label %done, !prof !3

7:                                                ; preds = %entry, %7
  %i = phi i32 [ 0, %entry ], [ %8, %7 ]
  %8 = call i32 @take(ptr noundef nonnull align 8 dereferenceable(16) %a, i32 noundef 1) #0
  call void %p(), !srcloc !{i32 1}, !dbg !1
  call i32 @take(ptr noundef byval(%pair) %a, i32 noundef 2)
  switch i32 %i, label %7 [
    i32 1, label %done
  ]

done:
  ret i32 %n, !dbg !1
}

define void @jumps(ptr %to) personality ptr @take {
  invoke void @jumps(ptr null) to label %1 unwind label %2
1:
  indirectbr ptr %to, [label %1, label %1, label %2]
2:
  %3 = load i32* @count, align 4
  %4 = getelementptr i32* @count, i64 1
  br label %1
}

attributes #0 = { nounwind }
!1 = distinct !DILocation(line: 1, column: 2, scope: !2)
!2 = !{!"a (string", !1}
!3 = !{!"branch_weights", i32 1, i32 9}
