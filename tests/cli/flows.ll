@total = global i32 0

declare i32 @secret()
declare void @log(i32, i32)
declare void @stranger(ptr)

define i32 @pick(i1 %flag, i32 %n) {
entry:
  %cell = alloca i32
  store i32 2, ptr %cell
  %unrelated = add i32 %n, 1
  br i1 %flag, label %left, label %join
left:
  store i32 %n, ptr %cell
  store i32 %unrelated, ptr @total
  br label %join
join:
  %result = load i32, ptr %cell
  ret i32 %result
}

define void @leak() {
entry:
  %key = call i32 @secret()
  %result = call i32 @pick(i1 true, i32 %key)
  call void @log(i32 0, i32 %result)
  ret void
}

define void @hint() {
entry:
  %box = alloca i32
  %key = call i32 @secret()
  store i32 %key, ptr %box
  call void @stranger(ptr %box)
  store i32 0, ptr %box
  call void @stranger(ptr %box)
  %back = load i32, ptr %box
  call void @log(i32 %back, i32 0)
  ret void
}
