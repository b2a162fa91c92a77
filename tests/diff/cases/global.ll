-@limit = constant i32 10
+@limit = constant i32 99
-@gone = internal global i8 0
+@fresh = global i8 0, section ".mine"
define i32 @f() {
  %v = load i32, ptr @limit
  ret i32 %v
}
define ptr @g() {
  ret ptr @limit
}
;; ~ changed global @limit: used by f, g
;; -   @limit = constant i32 10
;; +   @limit = constant i32 99
;; + added global @fresh
;; +   @fresh = global i8 0, section ".mine"
;; - removed global @gone
;; -   @gone = internal global i8 0
