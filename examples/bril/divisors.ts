// Adds up the divisors of n, n itself aside.
const n = 28n;
let sum = 0n;
for (let i = 1n; i < n; i++) {
  if (n / i * i == n) sum += i;
}
console.log(sum);
