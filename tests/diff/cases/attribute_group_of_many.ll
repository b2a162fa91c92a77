define void @f() #0 {
  ret void
}
define void @g() #0 {
  ret void
}
-attributes #0 = { alwaysinline nounwind }
+attributes #0 = { noinline nounwind }
;; ~ changed attributes #0: used by f, g
;; -   attributes #0 = { alwaysinline nounwind }
;; +   attributes #0 = { noinline nounwind }
