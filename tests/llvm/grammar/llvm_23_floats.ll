@limits = constant [3 x double] [double +inf, double -inf, double f0x7FEFFFFFFFFFFFFF]
@quiet = global half -qnan
@wide = global x86_fp80 f0x4000C90FDAA22168C235

declare float @clamp(float nofpclass(nan inf), float nofpclass(snan qnan ninf))

define float @f(float %x) {
  %a = fmul float %x, f0x3FA11DC5
  %b = fcmp olt float %a, +inf
  %c = select i1 %b, float -inf, float +qnan
  %d = fadd float %c, 0x1.8p3
  %e = fadd float -0x1.p-3, +0xA.bP+10
  %g = call float @clamp(float noundef -snan(0x2), float nofpclass(nan inf) f0x00000001)
  %h = fadd <2 x float> <float +inf, float -nan(0x7)>, splat (float -qnan)
  br i1 %b, label %-inf, label %f0x1
-inf:
  br label %f0x1
f0x1:
  %inf = phi float [ f0x3F7FFFFF, %-inf ], [ +nan(0x1), %0 ]
  ret float %inf
}
;; @f: 0 -> -inf[true] f0x1[false] | -inf -> f0x1 | f0x1
