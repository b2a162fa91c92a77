%nothing = type void ()
declare void @g()
declare void ()* @factory()

define void @parameters(i32, i32 %a, i32, ...) {
  br label %3
  ret void
}

define void @gaps(i32 %4) {
  %9 = add i32 %4, 1
  br label %10
  br label %020
20:
  ret void
}

define void @calls(ptr %p) {
  call %nothing @g()
  call void () @g()
  call void ()* @factory()
  %"" = load i8, ptr %p
    #dbg_value(i8 %2, !0, !DIExpression(), !0)
  br label %3
"":
  ret void
}

define void @spellings() {
  br label %"1"
"1":
  br label %1
1:
  br label %"\61\\"
"a\5C":
  br label %ret
ret:
  br label %"1a"
1a:
  br label %-1
-1:
  ret void
}

!0 = !{}
;; @parameters: 2 -> 3 | 3
;; @gaps: 5 -> 10 | 10 -> 20 | 20
;; @calls: 0 -> 3 | 3
;; @spellings: 0 -> "1" | "1" -> 1 | 1 -> "a\5C" | "a\5C" -> ret | ret -> "1a" | "1a" -> -1 | -1
