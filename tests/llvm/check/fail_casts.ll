define void @f(i32 %i, i64 %l, float %f, ptr %p, <2 x i32> %v, { i32 } %s) {
  %a = zext i64 %l to i32
  %b = trunc i32 %i to i64
  %c = sext i32 %i to i32
  %d = fpext i32 %i to double
  %e = sitofp float %f to i32
  %g = fptrunc float %f to double
  %h = bitcast ptr %p to i64
  %j = bitcast i32 %i to double
  %k = bitcast ptr %p to ptr addrspace(1)
  %m = addrspacecast ptr %p to ptr
  %n = inttoptr ptr %p to i64
  %o = zext <2 x i32> %v to i64
  %q = zext <2 x i32> %v to <4 x i64>
  %r = bitcast { i32 } %s to i32
  ret void
}
;; 2:8: error: 'zext' makes an integer wider, so it cannot turn i64 into i32; use 'trunc'
;; 3:8: error: 'trunc' makes an integer narrower, so it cannot turn i32 into i64; use 'zext' or 'sext'
;; 4:8: error: 'sext' makes an integer wider, so it cannot turn i32 into i32; the value needs no cast
;; 5:8: error: 'fpext' makes a float wider, so it cannot turn i32 into double; use 'sitofp' or 'uitofp'
;; 6:8: error: 'sitofp' turns an integer into a float, so it cannot turn float into i32; use 'fptosi' or 'fptoui'
;; 7:8: error: 'fptrunc' makes a float narrower, so it cannot turn float into double; use 'fpext'
;; 8:8: error: 'bitcast' keeps pointers and other values apart, so it cannot turn ptr into i64; use 'ptrtoint'
;; 9:8: error: 'bitcast' keeps the number of bits, so it cannot turn i32 into double; use 'sitofp' or 'uitofp'
;; 10:8: error: 'bitcast' keeps the address space and the number of pointers, so it cannot turn ptr into ptr addrspace(1); use 'addrspacecast'
;; 11:8: error: 'addrspacecast' changes the address space, so it cannot turn ptr into ptr; the value needs no cast
;; 12:8: error: 'inttoptr' turns an integer into a pointer, so it cannot turn ptr into i64; use 'ptrtoint'
;; 13:8: error: 'zext' makes an integer wider, so it cannot turn <2 x i32> into i64; use 'bitcast'
;; 14:8: error: 'zext' makes an integer wider, so it cannot turn <2 x i32> into <4 x i64>; their numbers of elements differ
;; 15:8: error: 'bitcast' is for numbers, vectors and pointers, so it cannot turn { i32 } into i32
