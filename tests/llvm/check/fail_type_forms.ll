%Node = type { i32, %Node }
%Early = type { %Number }
%Number = type i32

declare void @no_parameters(void)
declare void @untyped(void*)
declare void @starred(ptr*)
declare void @nothing(i0)
declare void @empty(<0 x i32>)
declare void @of_structs(<2 x { i32 }>)
declare void @of_void([2 x void])
declare void @of_functions({ i32 () })
declare void @starless(i32 addrspace(1))
declare label @gives_label()
declare void @takes_token(token)
@function = external global i32 ()
@scalable = external global <vscale x 2 x i32>
@llvm.global_ctors = appending global [0 x { i32, ptr }] []
;; 1:1: warning: %Node contains itself; use a pointer to it (an error in LLVM 20 and later)
;; 2:17: error: '%Number' is no struct, so it must be defined before its use
;; 3:1: note: defined here
;; 5:14: error: a parameter cannot be void; for no parameters, write '()'
;; 6:23: error: LLVM has no pointer to void; write 'ptr', or 'i8*' up to LLVM 14
;; 7:23: error: 'ptr' takes no '*'; a pointer to a pointer is 'ptr' too
;; 8:23: error: an integer has from 1 to 8388608 bits
;; 9:21: error: a vector needs at least one element
;; 10:26: error: a vector holds integers, floats or pointers, not { i32 }; use an array
;; 11:23: error: an array cannot hold void
;; 12:28: error: a struct cannot hold i32 (); use a pointer to it
;; 13:28: error: LLVM does not read an address space on a type that is no pointer; write 'ptr' before it, or '*' after it
;; 14:15: error: a function cannot return label
;; 15:14: error: only an intrinsic can have token in its type
;; 16:29: error: a global cannot hold i32 (); use 'declare'
;; 17:29: error: a global cannot hold <vscale x 2 x i32>
;; 18:39: error: each entry of '@llvm.global_ctors' needs a third field, which can be a null pointer
