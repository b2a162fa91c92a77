$twice = comdat any
$twice = comdat any
@both = external global i32 0
@nonzero = common global i32 1
@scalar = appending global i32 0
@unseen = internal hidden global i32 0
@elsewhere = external global i32
@alias = alias i32, ptr @elsewhere
@number = alias i32, i32 0
@grouped = global i32 0, comdat($twise)
@implied = global i32 0, comdat
target triple = "x86_64-unknown-linux-gnu"

declare internal void @no_body()

define extern_weak void @has_body() {
  ret void
}
;; 2:1: error: '$twice' is defined or declared twice
;; 1:1: note: first here
;; 3:9: error: 'external' is for a global that is defined elsewhere; leave out the word or the value
;; 4:12: error: 'common' is only for a variable that starts as zero
;; 5:11: error: 'appending' is only for arrays
;; 6:20: error: 'hidden' is only for what other modules can see
;; 8:25: error: an alias needs a definition, and '@elsewhere' is only declared
;; 9:22: error: an alias needs a pointer, not i32
;; 10:33: error: undefined comdat '$twise'; did you mean '$twice'?
;; 11:26: error: undefined comdat '$implied'
;; 12:1: error: 'target triple' must come before all definitions
;; 3:1: note: move it above this one
;; 14:9: error: 'internal' needs a function with a body; 'define' it, or leave the word out
;; 16:8: error: 'extern_weak' is not for a function with a body
