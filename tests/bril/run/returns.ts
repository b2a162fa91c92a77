// Each function returns on every path, though none ends in a `return`.
function both(x: bigint): bigint { if (x > 0n) return 1n; else return 2n }
function bare(x: bigint): bigint { for (;;) if (x++ > 2n) return x }
function spelt(x: bigint): bigint { for (let i = 0n; true; i++) if (i > x) return i }
function inner(x: bigint): bigint { while (true) { while (true) break; return x } }
function skipped(x: bigint): bigint { while (true) { if (x++ > 2n) return x; continue; break } }
both(0n); bare(0n); spelt(0n); inner(0n); skipped(0n)
console.log(both(0n), bare(0n), spelt(0n), inner(0n), skipped(0n))
;; 2 4 1 0 4
;; total_dyn_inst: 211
