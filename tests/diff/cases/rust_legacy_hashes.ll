-define internal i8 @_ZN1m1g17h0123456789abcdefE() {
-  ret i8 1
-}
-define internal i8 @_ZN1m1g17h123456789abcdef0E() {
-  ret i8 2
-}
+define internal i8 @_ZN1m1g17h3456789abcdef012E() {
+  ret i8 3
+}
+define internal i8 @_ZN1m1g17h23456789abcdef01E() {
+  ret i8 1
+}
-declare void @_ZN1m1d17h456789abcdef0123E()
+declare void @_ZN1m1d17h56789abcdef01234E()
define void @f() {
-  call i8 @_ZN1m1g17h0123456789abcdefE()
-  call i8 @_ZN1m1g17h123456789abcdef0E()
-  call void @_ZN1m1d17h456789abcdef0123E()
+  call i8 @_ZN1m1g17h23456789abcdef01E()
+  call i8 @_ZN1m1g17h3456789abcdef012E()
+  call void @_ZN1m1d17h56789abcdef01234E()
  ret void
}
;; ~ changed function m::g: 1 block, 1 instruction
;; ~   block 0
;; -     ret i8 2
;; +     ret i8 3
