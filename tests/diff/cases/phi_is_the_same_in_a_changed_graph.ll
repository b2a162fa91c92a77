$ --stat
define ptr @f(i1 %c) {
entry:
-  br i1 %c, label %a, label %b
+  br i1 %c, label %b, label %a
a:
  call void @one()
  br label %end
b:
  call void @two()
  br label %end
end:
-  %p = phi ptr [ @one, %a ], [ @two, %b ]
+  %p = phi ptr [ @two, %b ], [ @one, %a ]
  ret ptr %p
}
;; ~ changed function f: 4 blocks, 7 instructions; +1 -1
