import * as mem from "mem"
import { Pointer } from './mem';
export function first(p: Pointer<bigint>,): bigint
{
  return mem.load(p)
}
function early() {
  return
  console.log(0n)
}
let p: mem.Pointer<mem.Pointer<bigint>>= mem.alloc(1n)
let q: Pointer<bigint>
q = mem.alloc<bigint>(1n)
let a = 1n /* a comment
that ends the line */ let b = a
  + 2n
a
++
b
if (a < b)
  mem.store(q, b)
else
  mem.store(q, a)
mem.store(p, q); early()
console.log(a,
  first(mem.load(p)))
mem.free(p); mem.free(q)
;; 1 4
;; total_dyn_inst: 48
