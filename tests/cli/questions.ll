; The input of questions_test.cpp.
@counter = global i32 0
@table = constant [2 x i32] [i32 1, i32 2]
@"odd name" = external global { i32, ptr }
@other = alias i32, ptr @counter
@again = alias void (i32), ptr @even

declare void @_Z4sinkPi(ptr)

define void @even(i32 %n) {
entry:
  %slot = alloca [4 x i32]
  %0 = alloca i64
  call void @llvm.lifetime.start.p0(ptr %0)
  %item = getelementptr [4 x i32], ptr %slot, i32 0, i32 %n
  %v = load i32, ptr getelementptr ([2 x i32], ptr @table, i32 0, i32 1), !tag !{}
  store i32 %v, ptr %item
  call void @odd(ptr @"odd name")
  ret void
}

define void @odd(ptr %f) {
  %copy = alloca i32
  call void @llvm.memcpy.p0.p0.i64(ptr %copy, ptr @table, i64 4, i1 false)
  atomicrmw add ptr @other, i32 1 monotonic
  call void @again(i32 1)
  call void @_Z4sinkPi(ptr %copy)
  call void @_Z4sinkPi(ptr null)
  call void %f()
  call void asm "nop", ""()
  ret void
}

define void @_Z6shapesb(i1 %c) {
entry:
  br label %outer
outer:
  br label %inner
inner:
  br i1 %c, label %inner, label %latch
latch:
  br i1 %c, label %outer, label %fork
fork:
  switch i1 %c, label %left [ i1 true, label %right ]
left:
  br i1 %c, label %right, label %done
right:
  br i1 %c, label %left, label %forever
forever:
  br label %forever
done:
    #dbg_label(!{}, !{})
  ret void
dead:
  br label %done
}
