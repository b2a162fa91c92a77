-%inner = type { i32, i32 }
+%inner = type { i32, [100 x i32] }
%outer = type { i8, %inner }
%list = type { %list*, %outer }
define void @direct() {
  %p = alloca %inner
  ret void
}
define void @by_attribute(ptr sret(%outer) %p) {
  ret void
}
define void @through_cycle(%list* %p) {
  ret void
}
define void @unconcerned() {
  ret void
}
;; ~ changed type %inner: used by direct, by_attribute, through_cycle
;; -   %inner = type { i32, i32 }
;; +   %inner = type { i32, [100 x i32] }
