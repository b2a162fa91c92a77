var v: bigint
let l: boolean
if (false) console.log(v, v, l)
function dead() { let d: number; return; console.log(d) }
;; 3:24: error: 'v' is never given a value
;; 3:30: error: 'l' is never given a value
;; 4:54: error: 'd' is never given a value
