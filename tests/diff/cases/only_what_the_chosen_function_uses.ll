$ -f f
-@mine = global i8 1
-@theirs = global i8 1
+@mine = global i8 2
+@theirs = global i8 2
define ptr @f() {
  call ptr @g()
  ret ptr @mine
}
define ptr @g() {
  ret ptr @theirs
}
;; ~ changed global @mine: used by f
;; -   @mine = global i8 1
;; +   @mine = global i8 2
