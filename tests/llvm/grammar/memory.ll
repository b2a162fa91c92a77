%pair = type { i32, i32 }

define void @f(ptr %p, i32 %n, <2 x ptr> %many) {
  alloca i32
  alloca inalloca %pair, i32 %n, align 8, addrspace(0), !tag !0
  load i32, ptr %p, align 4, !tag !0, !other !{}
  load atomic volatile i32, ptr %p syncscope("agent") acquire, align 4
  store volatile i32 1, ptr %p
  store atomic i32 1, ptr %p seq_cst, align 4
  fence syncscope("singlethread") release
  cmpxchg weak volatile ptr %p, i32 0, i32 1 acq_rel monotonic, align 4
  atomicrmw volatile add ptr %p, i32 1 monotonic
  atomicrmw uinc_wrap ptr %p, i32 1 seq_cst, align 4
  getelementptr inbounds nuw %pair, ptr %p, i64 0, i32 1, !tag !0
  getelementptr i8, <2 x ptr> %many, <2 x i64> zeroinitializer
  br label %10
  ret void
}

!0 = !{}
;; @f: 0 -> 10 | 10
