define i32 @f(ptr %p, i1 %c) {
  %a = load i32, ptr %p, !range !0, !tbaa !2
-  %b = load ptr, ptr %p
+  %b = load ptr, ptr %p, !nonnull !1
-  store i32 1, ptr %p, !tbaa !2
+  store i32 1, ptr %p, !tbaa !4
  store i64 1, ptr %p, !tbaa !4
  br i1 %c, label %end, label %end, !prof !7
end:
  ret i32 %a
}
-!0 = !{i32 0, i32 2}
+!0 = !{i32 0, i32 200}
!1 = !{}
!2 = !{!3, !3, i64 0}
!3 = !{!"int", !6, i64 0}
!4 = !{!5, !5, i64 0}
!5 = !{!"long", !6, i64 0}
!6 = !{!"root"}
-!7 = !{!"branch_weights", i32 1, i32 9}
+!7 = !{!"branch_weights", i32 9, i32 1}
;; ~ changed function f: 2 blocks, 6 instructions
;; ~   block 0
;; -     %a = load i32, ptr %p, !range !{i32 0, i32 2}
;; -     %b = load ptr, ptr %p
;; -     store i32 1, ptr %p, !tbaa !{!{!"int", !6, i64 0}, !3, i64 0}
;; +     %a = load i32, ptr %p, !range !{i32 0, i32 200}
;; +     %b = load ptr, ptr %p, !nonnull !{}
;; +     store i32 1, ptr %p, !tbaa !{!{!"long", !6, i64 0}, !5, i64 0}
;;       store i64 1, ptr %p
;; -     br i1 %c, label %end, label %end, !prof !{!"branch_weights", i32 1, i32 9}
;; +     br i1 %c, label %end, label %end, !prof !{!"branch_weights", i32 9, i32 1}
