@total = global i32 0

define i32 @half(i32%n){
  %h = div i32%n,2
  ret i32%h
}

define i32 @main(i32 %argc) {
entry:
  %slot = alloca i32
  %p = getelementpointer i32, i32* %slot, i32 0
  store i32 %argc, i32* %p
  br label %loop
loop:
  %i = phi i32[0,%entry],[%next,%loop]
  %t = load i32, i32* @total
  %h = call i32 @half(i32 %t)
  %m = mul i32 %h, 3
  %d = sub i32 %m, %i
  store i32 %d, i32* @total
  %next = add i32 %i, 1
  %more = icmp slt i32 %next, %argc
  br i1%more,label%loop,label%done
done:
  ret i32 %d
}
;; @half: 0
;; @main: entry -> loop | loop -> loop[true] done[false] | done
