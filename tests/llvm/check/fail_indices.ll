%Tree = type { i32, ptr, [4 x i8] }
%Hidden = type opaque

define void @addresses(ptr %t, i32 %i, i64 %l) {
  %a = getelementptr %Tree, ptr %t, i32 0, i32 1, i32 0
  %b = getelementptr %Tree, ptr %t, i32 0, i32 3
  %c = getelementptr %Tree, ptr %t, i32 0, i64 1
  %d = getelementptr %Tree, ptr %t, i32 0, i32 %i
  %e = getelementptr i32, ptr %t, i32 0, i32 %i
  %f = getelementptr i32, ptr %t, float 1.0
  %g = getelementptr %Hidden, ptr %t, i32 1
  %h = getelementptr i8, i64 %l, i32 1
  %j = getelementptr i8, <2 x ptr> zeroinitializer, <4 x i32> zeroinitializer
  %many = getelementptr i8, ptr %t, <2 x i32> zeroinitializer
  store i8 0, ptr %many
  ret void
}

define void @values(%Tree %t, <2 x i32> %v) {
  %a = extractvalue %Tree %t, 2, 4
  %b = extractvalue <2 x i32> %v, 0
  %c = insertvalue %Tree %t, i64 1, 0
  %d = extractelement [2 x i32] zeroinitializer, i32 0
  %e = insertelement <2 x i32> %v, i8 1, i32 0
  %f = shufflevector <2 x i32> %v, <4 x i32> poison, <1 x i32> zeroinitializer
  %g = shufflevector <2 x i32> %v, <2 x i32> %v, <2 x i32> %v
  %h = shufflevector <2 x i32> %v, <2 x i32> %v, <2 x i32> <i32 0, i32 4>
  %byte = extractvalue %Tree %t, 2, 3
  %j = add i32 %byte, 1
  %three = shufflevector <2 x i32> %v, <2 x i32> %v, <3 x i32> zeroinitializer
  %k = add <2 x i32> %three, %v
  %equal = icmp eq <2 x i32> %v, %v
  br i1 %equal, label %done, label %done
done:
  ret void
}
;; 5:51: error: this index would go through a pointer, ptr, but getelementptr reads no memory; load the pointer first
;; 6:44: error: there is no index 3: %Tree has 3 fields, so its last index is 2
;; 1:1: note: the type is defined here
;; 7:44: error: the index of a field of %Tree must be i32, not i64
;; 1:1: note: the type is defined here
;; 8:44: error: the index of a field of %Tree must be a constant number
;; 1:1: note: the type is defined here
;; 9:42: error: one index too many: i32 has no parts, and the first index has already stepped over the pointer
;; 10:35: error: an index must be an integer, not float
;; 11:22: error: 'getelementptr' needs a type with a size, and %Hidden has none, as it is opaque; give it fields, or use a pointer to it
;; 12:30: error: the address must have a pointer type, not i64
;; 13:53: error: this index is <4 x i32>, but an earlier operand, <2 x ptr>, has another length
;; 15:19: error: '%many' is <2 x ptr>, but is used as ptr
;; 14:3: note: defined here
;; 20:34: error: there is no index 4: [4 x i8] has 4 elements, so its last index is 3
;; 21:35: error: 'extractvalue' does not reach into a vector such as <2 x i32>; use 'extractelement'
;; 22:30: error: this value is i64, but the part that it replaces is i32
;; 23:23: error: 'extractelement' takes a vector, not [2 x i32]; use 'extractvalue'
;; 24:36: error: this value is i8, but the vector's elements are i32
;; 25:36: error: this vector is <4 x i32>, but the first is <2 x i32>
;; 26:50: error: a mask must be a constant vector of i32
;; 27:72: error: there is no element 4: two vectors of <2 x i32> have 4, counted from 0
;; 29:16: error: '%byte' is i8, but is used as i32; widen it with 'zext' or 'sext' first
;; 28:3: note: defined here
;; 31:22: error: '%three' is <3 x i32>, but is used as <2 x i32>
;; 30:3: note: defined here
;; 33:9: error: '%equal' is <2 x i1>, but is used as i1
;; 32:3: note: defined here
