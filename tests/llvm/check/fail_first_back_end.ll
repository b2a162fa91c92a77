@g = global i32 0
@short = constant [3 x i8] c"%d\0A\00"
@escape = constant [4 x i8] c"%d\n\00"

define i32 @operands(i32 %n, i64 %wide, ptr %p) {
entry:
  %a = load i32, i32 %p
  store ptr %p, i32 %n
  %b = select i1 true, i32 %n, i64 %wide
  %c = add i64 %n, %n
  %d = load i32, ptr %g
  %e = add i32 @n, 1
  %f = call i32 @operands(int %n)
  ret i32 0
}

define i32 @phis(i1 %c, i32 %x) {
  %none = phi i32 [ 0, %then ]
  br i1 %c, label %then, label %join
then:
  br label %join
join:
  %p = phi i32 [ 1, %then ], [ 2, %entry ]
  %q = phi i32 [ %then, %x ], [ 2, %0 ]
  ret i32 %p
}

define i32 @one_fault_hides_no_other(i32 %x) {
entry:
  %0 = add i32 %late, 1
  %0 = add i32 1, 1
  %late = icmp lt i32 1, 1
  br label %x
}
;; 2:20: error: the string has 4 bytes, not 3
;; 3:21: error: the string has 5 bytes, not 4; LLVM writes \n as \0A
;; 7:22: error: '%p' is ptr, but is used as i32; write 'ptr' before it
;; 5:45: note: defined here
;; 8:21: error: the address must have a pointer type, not i32; a store takes the value first
;; 9:32: error: this choice is i64, but the first is i32
;; 10:16: error: '%n' is i32, but is used as i64; write 'i32' as the type
;; 5:26: note: defined here
;; 11:22: error: undefined value '%g'; did you mean '@g'?
;; 12:16: error: undefined global '@n'; did you mean '%n'?
;; 13:27: error: unknown type 'int'; did you mean 'i32'?
;; 18:24: error: '%then' does not branch to this phi's block, which has no predecessor
;; 23:35: error: undefined label '%entry' in the phi of a block whose predecessors are '%0', '%then'
;; 24:18: error: '%then' is a block, not a value
;; 20:1: note: the block starts here
;; 24:25: error: undefined label '%x'; an entry is [ value, block ], and that is a value
;; 30:16: error: '%late' is used before it is defined
;; 32:3: note: the definition, in block 'entry', does not dominate the use
;; 31:3: error: '%0' is already taken or passed; the next number is '%1'
;; 30:3: note: '%0' goes to the result here
;; 32:16: error: 'lt' is no predicate of icmp, which takes: eq ne slt sle sgt sge ult ule ugt uge
;; 33:12: error: undefined label '%x'; that is a value, not a block
