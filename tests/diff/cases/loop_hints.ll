define void @f() {
  br label %loop
loop:
  br label %loop, !llvm.loop !0
}
-!0 = distinct !{!0, !2, !1}
+!0 = distinct !{!0, !1}
-!1 = !{!"llvm.loop.unroll.count", i32 2}
+!1 = !{!"llvm.loop.unroll.count", i32 4}
!2 = !DILocation(line: 1, scope: !0)
;; ~ changed function f: 2 blocks, 2 instructions
;; ~   block loop
;; -     br label %loop, !llvm.loop !{!{!"llvm.loop.unroll.count", i32 2}}
;; +     br label %loop, !llvm.loop !{!{!"llvm.loop.unroll.count", i32 4}}
