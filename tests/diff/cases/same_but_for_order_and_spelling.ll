-source_filename = "a.c"
+source_filename = "b.c"
-%struct.anon.3 = type { i8 }
+%struct.anon = type { i8 }
-%unused = type { i8, i8 }
-@x = global double 1.0
-@y = global [1 x i8] c"a"
+@y = global [1 x i8] c"\61"
+@x = global double 0x3FF0000000000000
-declare void @g(ptr nonnull noundef %name)
+declare void @g(ptr noundef nonnull)
-declare void @llvm.trap() cold
-define private void @helper() {
+define private void @0() {
  ret void
}
-define void @f(ptr %p) #0 {
-  %s = alloca %struct.anon.3
-  %v = load i1, ptr %p, !range !0, !noundef !1
-  store i1 true, ptr %p
-  call void @helper() #1
+define void @f(ptr %p) "a"="b" nounwind {
+  %s = alloca %struct.anon
+  %v = load i1, ptr %p, !noundef !0, !range !1
+  store i1 1, ptr %p
+  call void @0() #0
  ret void
}
-attributes #0 = { nounwind "a"="b" }
-attributes #1 = { cold nounwind }
+attributes #0 = { nounwind cold }
-!0 = !{i1 0, i1 1}
-!1 = !{}
+!0 = !{}
+!1 = !{i1 0, i1 1}
!llvm.ident = !{!2}
-!2 = !{!"clang 19"}
+!2 = !{!"clang 22"}
