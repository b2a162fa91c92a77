// Each line's result is what JavaScript gives.
let v1 = 5n, v3 = 7n
console.log(1n + v1 * v3)
let x = 1n
{ let x = true; { let x = 2.5; console.log(x) } console.log(x) }
for (let x = 3n; x < 4n; x++) console.log(x)
console.log(x)
if (x == 1n) { var late = 8n }
function main(x: bigint): bigint { return -x }
if (x == 1n) console.log(late, main(late))
let later; later = false
console.log((x = 2n) + (x = 3n), later == false, later != true)
;; 36
;; 2.50000000000000000
;; true
;; 3
;; 1
;; 8 -8
;; 5 true true
;; total_dyn_inst: 87
