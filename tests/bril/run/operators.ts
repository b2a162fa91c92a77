function loud(b: boolean): boolean { console.log(b); return b }
function twice(n: bigint): bigint { return n * 2n }
console.log(loud(false) && loud(true), loud(true) || loud(false))
if (twice(1n) < 3n && !(twice(2n) != 4n)) console.log(twice(twice(0x10n)))
loud(true)
let i = 0n, sum = 0n
while (true) {
  if (++i > 9n) break
  if (i / 2n * 2n === i) continue
  sum += i
}
for (i = 0n; i < 5n; i += 1n) { if (i == 2n) continue; sum -= i }
console.log(sum, i--, i, -9_223_372_036_854_775_808n)
let f = 0
console.log(-f, f++ - 1.5, f)
f *= 6; f /= 4
console.log(f, 1 !== 1)
;; false
;; true
;; false true
;; 64
;; true
;; 17 5 4 -9223372036854775808
;; -0.00000000000000000 -1.50000000000000000 1.00000000000000000
;; 1.50000000000000000 false
;; total_dyn_inst: 366
