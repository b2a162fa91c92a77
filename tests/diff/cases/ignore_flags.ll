$ --ignore flags
-declare void @g(ptr nocapture)
+declare void @g(ptr captures(none)) #0
define void @f(ptr %p) {
-  %q = getelementptr inbounds i8, ptr %p, i64 1
-  %v = load float, ptr %q, !tbaa !0
-  %w = call fast float @h(float %v)
+  %q = getelementptr inbounds nuw i8, ptr %p, i64 1
+  %v = load float, ptr %q
+  %w = call nnan float @h(float %v)
  ret void
}
attributes #0 = { nounwind }
!0 = !{!"float"}
;; ~ changed declaration @g
;; -   declare void @g(ptr nocapture)
;; +   declare void @g(ptr captures(none)) #{ nounwind }
;; ~ changed function f: 1 block, 4 instructions
;; ~   block 0
;;       %q = getelementptr inbounds nuw i8, ptr %p, i64 1
;; -     %v = load float, ptr %q, !tbaa !{!"float"}
;; +     %v = load float, ptr %q
;;       %w = call nnan float @h(float %v)
;;       ret void
