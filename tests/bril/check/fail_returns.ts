function f(x: bigint): bigint { if (x > 0n) { return 1n; } console.log(x); }
function loop(x: bigint): bigint { while (x > 0n) return 1n }
function counted(x: bigint): bigint { for (let i = 0n; i < x; i++) return i }
function broken(x: bigint): bigint { while (true) { if (x > 0n) break; return 1n } }
function endless(): bigint { while (true) {} }
function empty(): boolean {}
f(0n);
;; 1:24: error: 'f' must return a bigint, but a path reaches its end with no 'return'
;; 2:27: error: 'loop' must return a bigint, but a path reaches its end with no 'return'
;; 3:30: error: 'counted' must return a bigint, but a path reaches its end with no 'return'
;; 4:29: error: 'broken' must return a bigint, but a path reaches its end with no 'return'
;; 5:21: error: 'endless' must return a bigint, but it never returns
;; 6:19: error: 'empty' must return a boolean, but a path reaches its end with no 'return'
