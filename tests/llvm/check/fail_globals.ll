%point = type { i32 }
%point = type { i64 }
@total = global i32 0
@total = global ptr @missing
declare void @twice()

define void @twice() {
  store i32 1, ptr @totl, !tag !7
  store i32 2, ptr @totl
  call void @printf()
  call void @llvm.trap()
  %p = alloca %pont
  ret void
}

define void @untyped(%a) {
  store i32 1, ptr @totl
  ret void
}

!0 = !{}
!0 = !{}
;; 2:1: error: '%point' is defined or declared twice
;; 1:1: note: first here
;; 4:1: error: '@total' is defined or declared twice
;; 3:1: note: first here
;; 4:21: error: undefined global '@missing'
;; 7:13: error: '@twice' is defined or declared twice
;; 5:14: note: first here
;; 8:20: error: undefined global '@totl'; did you mean '@total'?
;; 8:32: error: undefined metadata '!7'
;; 10:13: error: undefined function '@printf'; if it is defined elsewhere, 'declare' it
;; 11:13: warning: '@llvm.trap' is not declared (an error in LLVM 17 and older)
;; 12:15: error: undefined type '%pont'; did you mean '%point'?
;; 16:22: error: undefined type '%a'; if it is a parameter, its type must come first
;; 17:20: error: undefined global '@totl'; did you mean '@total'?
;; 22:1: error: '!0' is defined or declared twice
;; 21:1: note: first here
