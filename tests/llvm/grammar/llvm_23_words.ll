define void @f(ptr nofreeobj dead_on_return(8) %p, i32 %i)
    flatten noipa nooutline denormal_fpenv(preservesign|ieee, float: dynamic) prefalign(16) {
  %a = atomicrmw volatile elementwise fadd ptr %p, <2 x float> zeroinitializer monotonic
  %b = atomicrmw fmaximumnum ptr %p, float 1.0 monotonic
  %c = atomicrmw fminimumnum ptr %p, float 1.0 monotonic
  %d = load atomic elementwise <2 x i32>, ptr %p acquire, align 4
  store atomic elementwise <2 x i32> %d, ptr %p release, align 4
  %e = uitofp nnan nneg i32 %i to float
  %g = sitofp nsz i32 %i to float
  %h = addrspacecast nonnull ptr %p to ptr addrspace(1)
  ret void
}
;; @f: 0
