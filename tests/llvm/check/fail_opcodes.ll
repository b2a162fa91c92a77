define void @f(i32 %i, double %d, ptr %p, <2 x i32> %v, { i32 } %s, i1 %c) {
entry:
  %a = fadd i32 %i, %i
  %b = mul double %d, %d
  %e = fdiv <2 x i32> %v, %v
  %f = xor double %d, %d
  %g = add ptr %p, %p
  %h = fneg i32 %i
  %j = icmp eq double %d, %d
  %k = fcmp oeq ptr %p, %p
  %l = icmp eq { i32 } %s, %s
  %m = sdiv nsw i32 %i, 2
  %n = srem exact i32 %i, 2
  %o = select fast i1 %c, i32 1, i32 2
  %q = select <2 x i1> zeroinitializer, i32 1, i32 2
  %r = select double %d, i32 1, i32 2
  %t = select i1 %c, token none, token none
  %u = icmp oeq i32 %i, %i
  switch i32 %i, label %next [ i32 undef, label %next ]
next:
  %w = phi token [ none, %entry ], [ none, %entry ]
  indirectbr i32 %i, []
}
;; 3:8: error: 'fadd' takes floating-point numbers, not i32; use 'add' for integers
;; 4:8: error: 'mul' takes integers, not double; use 'fmul' for floating-point numbers
;; 5:8: error: 'fdiv' takes floating-point numbers, not <2 x i32>; use 'sdiv' or 'udiv' for integers
;; 6:8: error: 'xor' takes integers, not double; 'bitcast' gives the bits as an integer
;; 7:8: error: 'add' takes integers, not ptr; 'getelementptr' moves a pointer, and 'load' gives what it points to
;; 8:8: error: 'fneg' takes floating-point numbers, not i32; for integers, use 'sub' from 0
;; 9:8: error: 'icmp' takes integers or pointers, not double; use 'fcmp' for floating-point numbers
;; 10:8: error: 'fcmp' takes floating-point numbers, not ptr; use 'icmp' for pointers
;; 11:8: error: 'icmp' takes integers or pointers, not { i32 }
;; 12:13: error: 'nsw' is no flag of sdiv, which takes: exact
;; 13:13: error: 'srem' takes no flag, such as 'exact'
;; 14:15: error: 'fast' is for floating-point results, and this one is i32
;; 15:15: error: a condition of <2 x i1> cannot choose between values of i32; it needs one i1, or one for each element
;; 16:15: error: a condition must be i1, not double; compare it with 'fcmp' first
;; 17:22: error: a select cannot choose a token
;; 18:13: error: 'oeq' is no predicate of icmp, which takes: eq ne slt sle sgt sge ult ule ugt uge; it is one of fcmp, which compares floats
;; 19:36: error: a case must be a number, not 'undef'
;; 21:12: error: a phi cannot have the type token
;; 22:18: error: the address must have a pointer type, not i32
