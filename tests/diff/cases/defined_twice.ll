%pair = type { i8, i8 }
+%pair = type { i16, i16 }
$f = comdat any
+$f = comdat largest
@g = global %pair zeroinitializer
define void @f() #0 comdat !hint !0 {
  ret void
}
attributes #0 = { cold }
+attributes #0 = { hot }
!0 = !{i8 0}
+!0 = !{i8 1}
;; + added second definition of %pair
;; +   %pair = type { i16, i16 }
;; + added second definition of $f
;; +   $f = comdat largest
;; + added second definition of !0
;; +   !0 = !{i8 1}
;; ~ changed function f: 1 block, 1 instruction
;; -   define void @f() #{ cold } comdat {
;; +   define void @f() #{ hot } comdat {
