%Hidden = type opaque
@far = addrspace(1) global i32 0

define void @plain(ptr %p, float %f) {
  %a = alloca %Hidden
  %b = alloca i32, float %f
  %c = alloca i32, i32 1, i32 2
  %d = load i32 (), ptr %p
  %e = load i32, ptr %p, align 3
  %g = alloca i32, align 8589934592
  %h = load i32, ptr @far
  %stack = alloca i32, addrspace(5)
  store i32 0, ptr %stack
  ret void
}

define void @atomic(ptr %p, float %f) {
  %a = load atomic i32, ptr %p, align 4
  %b = load i32, ptr %p seq_cst, align 4
  %c = load atomic i32, ptr %p release, align 4
  store atomic i1 true, ptr %p seq_cst, align 1
  store atomic { i32 } zeroinitializer, ptr %p seq_cst, align 4
  fence monotonic
  %d = cmpxchg ptr %p, i32 0, i64 1 seq_cst seq_cst
  %e = cmpxchg ptr %p, i32 0, i32 1 seq_cst release
  %g = cmpxchg ptr %p, float %f, float %f seq_cst seq_cst
  %h = atomicrmw add ptr %p, float %f seq_cst
  %j = atomicrmw fadd ptr %p, i32 1 seq_cst
  %k = atomicrmw add ptr %p, i32 1 unordered
  %pair = cmpxchg ptr %p, i32 0, i32 1 seq_cst seq_cst
  %old = add i32 %pair, 1
  ret void
}
;; 5:15: error: 'alloca' needs a type with a size, and %Hidden has none, as it is opaque; give it fields, or use a pointer to it
;; 6:20: error: the number of elements must be an integer, not float
;; 7:27: error: an alloca takes one number of elements at most
;; 8:13: error: 'load' needs a type with a size, and i32 () has none; use a pointer to it
;; 9:32: error: an alignment must be a power of two, not 3
;; 10:26: error: an alignment can be 4294967296 at most
;; 11:22: error: '@far' is ptr addrspace(1), but is used as ptr; write 'ptr addrspace(1)' before it
;; 2:1: note: defined here
;; 13:20: error: '%stack' is ptr addrspace(5), but is used as ptr; write 'ptr addrspace(5)' before it
;; 12:3: note: defined here
;; 18:13: error: an atomic load needs an ordering and an alignment, as in 'seq_cst, align 4'
;; 19:25: error: an ordering needs 'load atomic'
;; 20:32: error: an atomic load cannot be 'release'; it takes: unordered monotonic acquire seq_cst
;; 21:16: error: an atomic store takes 8, 16, 32 or a higher power of two of bits, and i1 has 1
;; 22:16: error: an atomic store takes an integer, a floating-point number or a pointer, not { i32 }
;; 23:9: error: a fence cannot be 'monotonic'; it takes: acquire release acq_rel seq_cst
;; 24:31: error: the new value is i64, but the one to compare with is i32
;; 25:45: error: a cmpxchg that fails stores nothing, so it cannot be 'release'; it takes: monotonic acquire seq_cst
;; 26:24: error: 'cmpxchg' takes an integer or a pointer, not float
;; 27:30: error: 'atomicrmw add' takes an integer, not float
;; 28:31: error: 'atomicrmw fadd' takes a floating-point number, not i32
;; 29:36: error: an atomicrmw cannot be 'unordered'; it takes: monotonic acquire release acq_rel seq_cst
;; 31:18: error: '%pair' is { i32, i1 }, but is used as i32
;; 30:3: note: defined here
