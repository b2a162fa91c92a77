-define internal i8 @_RNvCsaaaaaaaa_1m1g() {
-  ret i8 1
-}
-define internal i8 @_RNvCsaaaaaaaa_1m1h() {
-  ret i8 2
-}
+define internal i8 @_RNvCsbbbbbbbb_1m1h() {
+  ret i8 3
+}
+define internal i8 @_RNvCsbbbbbbbb_1m1g() {
+  ret i8 1
+}
-declare void @_RNvCsaaaaaaaa_1m1d()
+declare void @_RNvCsbbbbbbbb_1m1d()
define void @f() {
-  call i8 @_RNvCsaaaaaaaa_1m1g()
-  call i8 @_RNvCsaaaaaaaa_1m1h()
-  call void @_RNvCsaaaaaaaa_1m1d()
+  call i8 @_RNvCsbbbbbbbb_1m1g()
+  call i8 @_RNvCsbbbbbbbb_1m1h()
+  call void @_RNvCsbbbbbbbb_1m1d()
  ret void
}
;; ~ changed function m::h: 1 block, 1 instruction
;; ~   block 0
;; -     ret i8 2
;; +     ret i8 3
