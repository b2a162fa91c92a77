-@.str = private constant [2 x i8] c"a\00"
-@.str.1 = private constant [2 x i8] c"b\00"
-@switch.table = private constant [2 x ptr] [ptr @.str, ptr @.str.1]
+@.str.7 = private constant [2 x i8] c"a\00"
+@.str = private constant [2 x i8] c"c\00"
+@switch.table.f = private constant [2 x ptr] [ptr @.str.7, ptr @.str]
define ptr @f() {
-  ret ptr @switch.table
+  ret ptr @switch.table.f
}
;; ~ changed global @.str (was @.str.1): used by f
;; -   @.str = private constant [2 x i8] c"b\00"
;; +   @.str = private constant [2 x i8] c"c\00"
