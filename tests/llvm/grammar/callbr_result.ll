define i32 @f() {
entry:
  %r = callbr i32 asm "", "=r,!i"()
          to label %ok [label %slow]
ok:
  ret i32 %r
slow:
  ret i32 -1
}
;; @f: entry -> ok slow[abnormal] | ok | slow
