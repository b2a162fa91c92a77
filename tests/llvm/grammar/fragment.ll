define dso_local i32 @sum(ptr noundef readonly captures(none) %0, i32 noundef %1) local_unnamed_addr #0 {
  %3 = icmp sgt i32 %1, 0
  br i1 %3, label %4, label %6

4:                                                ; preds = %2
  %5 = zext nneg i32 %1 to i64
  br label %8

6:                                                ; preds = %21, %2
  %7 = phi i32 [ 0, %2 ], [ %22, %21 ]
  ret i32 %7

8:                                                ; preds = %4, %21
  %9 = phi i64 [ 0, %4 ], [ %23, %21 ]
  %10 = phi i32 [ 0, %4 ], [ %22, %21 ]
  %11 = getelementptr inbounds nuw i32, ptr %0, i64 %9
  %12 = load i32, ptr %11, align 4, !tbaa !5
  %13 = icmp sgt i32 %12, 0
  br i1 %13, label %14, label %17

14:                                               ; preds = %8
  %15 = mul nuw nsw i32 %12, %12
  %16 = add nsw i32 %15, %10
  br label %21

17:                                               ; preds = %8
  %18 = trunc nuw nsw i64 %9 to i32
  %19 = tail call i32 @g(i32 noundef %18) #2
  %20 = sub nsw i32 %10, %19
  br label %21

21:                                               ; preds = %14, %17
  %22 = phi i32 [ %16, %14 ], [ %20, %17 ]
  %23 = add nuw nsw i64 %9, 1
  %24 = icmp eq i64 %23, %5
  br i1 %24, label %6, label %8, !llvm.loop !9
}
;; @sum: 2 -> 4[true] 6[false] | 4 -> 8 | 6 | 8 -> 14[true] 17[false] | 14 -> 21 | 17 -> 21 | 21 -> 6[true] 8[false]
