define void @f(ptr %p, ptr %q) {
  store i8 1, ptr %p, !alias.scope !0
  store i8 2, ptr %q, !alias.scope !1
  store i8 3, ptr %q, !noalias !0
-  store i8 4, ptr %p, !noalias !1
+  store i8 4, ptr %p, !noalias !0
  ret void
}
!0 = !{!2}
!1 = !{!3}
!2 = distinct !{!2, !4}
!3 = distinct !{!3, !4}
!4 = distinct !{!4}
;; ~ changed function f: 1 block, 5 instructions
;; ~   block 0
;;       store i8 2, ptr %q
;;       store i8 3, ptr %q
;; -     store i8 4, ptr %p, !noalias !{!3}
;; +     store i8 4, ptr %p, !noalias !{!2}
;;       ret void
