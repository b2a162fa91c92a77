declare void @llvm.dbg.value(metadata, metadata, metadata)

define void @f(i32 %i) {
entry:
  br label %next
next:
  call void @llvm.dbg.value(metadata i32 %i, metadata !{}, metadata !DIExpression())
  %same = phi i32 [ %i, %entry ]
  ret void
}

!llvm.module.flags = !{!0}
!0 = !{i32 2, !"Debug Info Version", i32 3}
;; 8:3: warning: a phi must be at the top of its block (an error in LLVM 20 and older)
;; 7:3: note: move it above this instruction
