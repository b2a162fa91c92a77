deplibs = ["m", "c"]
%callback = type void ()

global i32 1
declare void @nothing() nounwind
external global i32, align 4
hidden global i8 0
internal constant i8* bitcast (i32* @0 to i8*)
@other = alias weak i32* @0
@cast = alias bitcast (i32* @0 to i8*)
declare void @print(i8*, ...)

define void @f(i32* %p) {
  volatile load i32* %p
  volatile store i32 1, i32* %p
  getelementptr inbounds i32* %p, i32 1
  cmpxchg i32* %p, i32 0, i32 1 singlethread seq_cst
  call void (i8*, ...)* @print(i8* null)
  call %callback* @nothing()
  call void @llvm.dbg.value(metadata !{i32* %p}, i64 0, metadata undef)
  invoke void @nothing() to label %4 unwind label %5
  unwind
  landingpad { i8*, i32 } personality i8* null cleanup
  ret void
}

define void @digits_are_names() {
0:
  br label %"7"
7:
  br label %"3"
3:
  ret void
}

define i32 @no_jump_to_tell_by(i32* %p) {
0:
  %0 = load i32* %p
  ret i32 %0
}

!0 = metadata !{metadata !"old", i32* @0}
;; @f: 0 -> 4 5[unwind] | 4 | 5
;; @digits_are_names: "0" -> "7" | "7" -> "3" | "3"
;; @no_jump_to_tell_by: "0"
