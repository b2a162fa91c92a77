// Memory and loops: counts the primes below a limit with a sieve.
const limit = 300000n;
const crossed = mem.alloc<boolean>(limit);
for (let i = 0n; i < limit; i++) mem.store(mem.ptradd(crossed, i), false);
let count = 0n;
for (let i = 2n; i < limit; i++) {
  if (mem.load(mem.ptradd(crossed, i))) continue;
  count++;
  for (let j = i * i; j < limit; j += i) mem.store(mem.ptradd(crossed, j), true);
}
console.log(count);
mem.free(crossed);
