%pair = type { b8, [2 x b64] }
@b8 = constant [2 x b8] c"a\00"

define b8 @f(ptr %p, b32 noundef %b32, i1 %c) {
b1:
  %v = load b8, ptr %p, align 1
  %lanes = bitcast b32 %b32 to <4 x b8>
  store b8 -1, ptr @b8
  br i1 %c, label %b8, label %b16
b8:
  %whole = bitinsert b32 %b32, i8 1, i32 8
  %part = bitextract b8, b32 %whole, i32 16
  br label %b16
b16:
  %r = phi b8 [ %v, %b1 ], [ %part, %b8 ]
  ret b8 %r
}
;; @f: b1 -> b8[true] b16[false] | b8 -> b16 | b16
