%int = type i32
declare i32 @g()
declare void @variadic(...)

define %int @aliases(i32 %x, ptr %p) {
  %y = add %int %x, 1
  store i32 %y, i8* %p
  call void @llvm.donothing()
  ret i32 %y
}

define <2 x i32> @vectors(<2 x i32> %v, <2 x ptr> %ps, ptr %p) {
  %c = icmp eq <2 x i32> %v, zeroinitializer
  %q = getelementptr i8, ptr %p, <2 x i32> %v
  %r = select <2 x i1> %c, <2 x ptr> %q, <2 x ptr> %ps
  call void (...) @variadic(i64 ptrtoint (ptr @g to i64))
  ret <2 x i32> %v
}

define i32 @flow(i1 %c) personality ptr @g {
entry:
  %r = invoke i32 @g() to label %loop unwind label %pad
loop:
  %self = phi i32 [ %r, %entry ], [ %self, %loop ], [ %self, %loop ]
  %same = phi i8 [ 0, %entry ], [ 255, %loop ], [ -1, %loop ]
  %use = add i32 %r, 1
  br i1 %c, label %loop, label %loop
pad:
  %e = landingpad i32 cleanup
  ret i32 0
}

%pair = type { i32, i32 }
@pairs = global %pair zeroinitializer
@text = constant [4 x i8] c"a\0A\\\00"

define void @types_in_debug_records(i32 %x) {
    #dbg_value(ptr getelementptr (%pair, ptr @pairs, i32 0, i32 1), !0, !DIExpression(), !0)
    #dbg_value({ %pair, %pair, i32 } poison, !0, !DIExpression(), !0)
    #dbg_value(!DIArgList(%pair poison, i32 %x), !0, !DIExpression(), !0)
  ret void
}

!0 = !{}

define i32 @anything_goes_when_unreachable() {
  ret i32 0
dead:
  %a = add i32 %a, %b
  %b = add i32 %a, 1
  ret i32 %b
}
;; 48:1: warning: block 'dead' is unreachable
