$ --json
-target triple = "a"
+target triple = "b"
-%S = type { i8 }
+%S = type { i16 }
+@g = global %S zeroinitializer
-declare void @d()
define void @f() {
  %p = alloca %S
-  %v = load i8, ptr %p, !range !{i8 0, i8 1}
+  %v = load i8, ptr %p, !range !{i8 0, i8 2}
  ret void
}
;; {"file":"b.ll","line":1,"function":null,"change":"changed","part":"module","name":"target triple","used_by":[],"text":"target triple = \"b\"","shown":"target triple = \"b\"","old_text":"target triple = \"a\"","old_shown":"target triple = \"a\""}
;; {"file":"b.ll","line":2,"function":null,"change":"changed","part":"type","name":"S","used_by":["f"],"text":"%S = type { i16 }","shown":"%S = type { i16 }","old_text":"%S = type { i8 }","old_shown":"%S = type { i8 }"}
;; {"file":"b.ll","line":3,"function":null,"change":"added","part":"global","name":"g","used_by":[],"text":"@g = global %S zeroinitializer","shown":"@g = global %S zeroinitializer"}
;; {"file":"a.ll","line":3,"function":null,"change":"removed","part":"declaration","name":"d","used_by":[],"text":"declare void @d()","shown":"declare void @d()"}
;; {"file":"b.ll","line":4,"function":"f","change":"changed","part":"function","blocks":1,"instructions":3,"added":1,"removed":1}
;; {"file":"b.ll","line":5,"function":"f","change":"changed","part":"block","block":"0","old_block":"0"}
;; {"file":"a.ll","line":6,"function":"f","change":"removed","part":"instruction","block":"0","text":"%v = load i8, ptr %p","shown":"%v = load i8, ptr %p, !range !{i8 0, i8 1}"}
;; {"file":"b.ll","line":6,"function":"f","change":"added","part":"instruction","block":"0","text":"%v = load i8, ptr %p","shown":"%v = load i8, ptr %p, !range !{i8 0, i8 2}"}
