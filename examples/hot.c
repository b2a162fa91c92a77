#include <stdio.h>

static int values[1000];

void scale(int* restrict to, const int* restrict from, int count) {
  for (int i = 0; i < count; i++) to[i] = 3 * from[i];
}

__attribute__((noinline)) long steps(long n, int verbose) {
  long count = 0;
  if (verbose)
    for (long i = 0; i < 3; i++) printf("%ld\n", n + i);
  for (; n != 1; count++) n = n % 2 ? 3 * n + 1 : n / 2;
  return count;
}

int main(void) {
  for (int i = 0; i < 1000; i++) values[i] = (int)steps(i + 1, i == 500);
  return values[26] == 111 ? 0 : 1;
}
