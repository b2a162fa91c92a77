let n = square(3n);
if (n > 5n) { console.log(n); }
function square(x: bigint): bigint {
  if (!(x >= 0n)) { return 0n; }
  return x * x;
}
for (let i = 0.5; i < 2; i = i + 1) { show(i); }
function show(f: number): void { console.log(f); }
;; @main {
;;   v0: int = const 3;
;;   n: int = call @square v0;
;;   n: int = id n;
;;   v2: int = id n;
;;   v3: int = const 5;
;;   v4: bool = gt v2 v3;
;;   br v4 .then.1 .else.1;
;; .then.1:
;;   v5: int = id n;
;;   print v5;
;;   v6: int = const 0;
;;   jmp .endif.1;
;; .else.1:
;; .endif.1:
;;   v10: float = const 0.5;
;;   i: float = id v10;
;; .for.cond.9:
;;   v11: float = id i;
;;   v12: float = const 2;
;;   v13: bool = flt v11 v12;
;;   br v13 .for.body.9 .for.end.9;
;; .for.body.9:
;;   v14: float = id i;
;;   call @show v14;
;;   v15: int = const 0;
;;   v16: float = id i;
;;   v17: float = const 1;
;;   v18: float = fadd v16 v17;
;;   i: float = id v18;
;;   jmp .for.cond.9;
;; .for.end.9:
;; }
;; @square(x: int): int {
;;   v1: int = id x;
;;   v2: int = const 0;
;;   v3: bool = ge v1 v2;
;;   v4: bool = not v3;
;;   br v4 .then.0 .else.0;
;; .then.0:
;;   v5: int = const 0;
;;   ret v5;
;; .else.0:
;;   v6: int = id x;
;;   v7: int = id x;
;;   v8: int = mul v6 v7;
;;   ret v8;
;; }
;; @show(f: float) {
;;   v0: float = id f;
;;   print v0;
;;   v1: int = const 0;
;; }
