@half = global i32 udiv (i32 4, i32 2)
@pointer = global ptr null
;; 2:19: warning: no release reads this file: only LLVM 15 and later read the type 'ptr', and only LLVM 14 and older read 'udiv' as a constant expression
;; 1:20: note: the other is here
