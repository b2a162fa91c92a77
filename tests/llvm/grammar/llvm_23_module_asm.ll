module asm(target_features: "+foo,(", target_cpu: "bar")
    ".globl a"
    ".globl b"
module asm
    "x"
    "y"
module asm "z"

define void @f() {
  ret void
}
;; @f: 0
