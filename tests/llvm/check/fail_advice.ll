@ends_in_one_zero = constant [6 x i8] c"hello\0"
@has_a_backslash = constant [2 x i8] c"a\\n"
@inexact = global float 16777217
@too_large = global half 100000
@infinity = global double inf
@misordered = unnamed_addr private constant i32 0
@two_linkages = private internal global i32 0
@handler = global ptr null

declare double @llvm.pow.f64(double i32)
declare i32 @printf(ptr, ...)

define void @f(double %d, i32 %i, ptr %p) {
entry:
  %a = fadd i32 %d, 1.0
  %b = icmp eq i1 %i, %i
  %c = add double %d, 1
  store i32 %p, ptr %i
  store i32 (i32) @f, ptr %p
  %e = extractvalue ptr %p, 0
  %g = call double @llvm.pow.f64(double 1.0, i32 3)
  %h = call i32 (ptr, ...)* @printf(ptr %p)
  call void @llvm.memcopy(ptr %p)
  call void @handler()
  %late = alloca %Late
  br i1 %d, label %next, label %next
next:
  br i1 %p, label %last, label %last
last:
  ret void
}

%Late = type { i32 }
