define double @f(i32 %a, i64 %w, double %d, ptr %p, <4 x i32> %v) {
  %1 = add nuw nsw i32 %a, -1
  %2 = sub i32 %1, u0xFF
  %3 = mul i32 %2, 2
  %4 = sdiv exact i32 %3, 2
  %5 = udiv i32 %4, 2
  %6 = srem i32 %5, 2
  %7 = urem i32 %6, 2
  %8 = shl i32 %7, 2
  %9 = lshr i32 %8, 2
  %10 = ashr i32 %9, 2
  %11 = and i32 %10, 2
  %12 = or disjoint i32 %11, 4
  %13 = xor i32 %12, 2
  %14 = fadd fast double %d, 1.
  %15 = fsub nnan ninf double %14, -1.5e+10
  %16 = fmul double %15, 0x3FF0000000000000
  %17 = fdiv double %16, +2.0
  %18 = frem double %17, 2.0E-3
  %19 = fneg double %18
  %20 = freeze i32 %13
  %21 = icmp samesign ult i32 %20, 7
  %22 = fcmp nsz true double %19, 0.0
  %23 = select nnan i1 %21, double %19, double %d
  trunc nuw i64 %w to i32
  zext nneg i32 %a to i64
  sext i32 %a to i64
  fptrunc double %d to half
  fpext double %d to x86_fp80
  fptoui double %d to i32
  fptosi double %d to i32
  uitofp i32 %a to float
  sitofp i32 %a to bfloat
  ptrtoint ptr %p to i64
  ptrtoaddr ptr %p to i64
  inttoptr i64 %w to ptr
  bitcast <4 x i32> %v to fp128
  addrspacecast ptr %p to ptr addrspace(3)
  extractelement <4 x i32> %v, i32 0
  insertelement <4 x i32> %v, i32 1, i64 0
  shufflevector <4 x i32> %v, <4 x i32> splat (i32 1), <2 x i32> <i32 0, i32 poison>
  extractvalue { i32, [2 x i8] } zeroinitializer, 1, 0
  insertvalue <{ i32 }> <{ i32 1 }>, i32 %a, 0
  va_arg ptr %p, i32
  br label %44
  ret double %23
}
;; @f: 0 -> 44 | 44
