declare void @may_throw()
declare i32 @personality(...)

define void @no_personality() {
  invoke void @may_throw() to label %done unwind label %pad
pad:
  %e = landingpad { ptr, i32 } cleanup
  resume { ptr, i32 } %e
done:
  ret void
}

define void @landing_pads() personality ptr @personality {
  invoke void @may_throw() to label %second unwind label %no_pad
second:
  invoke void @may_throw() to label %third unwind label %no_pad
third:
  invoke void @may_throw() to label %fourth unwind label %late
fourth:
  invoke void @may_throw() to label %empty unwind label %other_type
no_pad:
  ret void
late:
  call void @may_throw()
  %a = landingpad { ptr, i32 } catch i32 0
  ret void
empty:
  %b = landingpad { ptr, i32 }
  ret void
other_type:
  %c = landingpad i32 filter i32 0
  ret void
}

define void @in_the_entry() personality ptr @personality {
  %e = landingpad i32 cleanup
  ret void
}

define void @funclets() personality ptr @personality {
  invoke void @may_throw() to label %done unwind label %dispatch
dispatch:
  %switch = catchswitch within none [label %handler, label %plain] unwind label %pad
handler:
  %catch = catchpad within none []
  catchret from %switch to label %done
plain:
  cleanupret from %switch unwind to caller
pad:
  %e = landingpad i32 cleanup
  ret void
done:
  ret void
}
;; 7:3: error: a landingpad needs a function with a personality, such as 'personality ptr @__gxx_personality_v0'
;; 4:31: note: add it before this brace
;; 14:58: error: block '%no_pad' is unwound to, so it must start with a landingpad, a cleanuppad or a catchswitch
;; 21:1: note: the block starts here
;; 20:37: error: block '%empty' starts with a landingpad, so only an 'unwind' edge may lead to it
;; 27:1: note: the block starts here
;; 25:3: error: a landingpad must be at the top of its block, after the phis
;; 24:3: note: move it above this instruction
;; 25:38: error: 'catch' takes a constant pointer
;; 28:31: error: a landingpad needs 'cleanup', 'catch' or 'filter'
;; 31:19: error: this exception is i32, but an earlier one in the function is { ptr, i32 }
;; 25:19: note: the earlier one is here
;; 31:30: error: 'filter' takes a constant array of pointers
;; 36:3: error: a landingpad cannot be in the entry block
;; 43:60: error: block '%plain' is a handler, so it must start with a catchpad
;; 47:1: note: the block starts here
;; 43:81: error: block '%pad' is unwound to, so it must start with a cleanuppad or a catchswitch
;; 49:1: note: the block starts here
;; 45:28: error: a catchpad needs the result of a catchswitch here
;; 46:17: error: a catchret needs the result of a catchpad here
;; 43:3: note: defined here
;; 48:19: error: a cleanupret needs the result of a cleanuppad here
;; 43:3: note: defined here
