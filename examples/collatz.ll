; Counts the steps that the Collatz sequence takes from 27 down to 1.

@steps = global i32 0
@format = private constant [4 x i8] c"%d\0A\00"

declare i32 @printf(ptr, ...)

define i32 @triple(i32 %n) {
entry:
  %times3 = mul i32 %n, 3
  %result = add i32 %times3, 1
  ret i32 %result
}

define i32 @main() {
entry:
  br label %loop

loop:
  %n = phi i32 [ 27, %entry ], [ %next, %count ]
  %bit = and i32 %n, 1
  %is_odd = icmp ne i32 %bit, 0
  br i1 %is_odd, label %odd, label %even

odd:
  %up = call i32 @triple(i32 %n)
  br label %count

even:
  %down = sdiv i32 %n, 2
  br label %count

count:
  %next = phi i32 [ %up, %odd ], [ %down, %even ]
  %old = load i32, ptr @steps
  %new = add i32 %old, 1
  store i32 %new, ptr @steps
  %more = icmp ne i32 %next, 1
  br i1 %more, label %loop, label %done

done:
  call i32 (ptr, ...) @printf(ptr @format, i32 %new)
  ret i32 0
}
