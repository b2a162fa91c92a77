/* The tests damage this code's IR in many ways. It has only integers, so that any fault is one that
   graph check looks for. */
int note(int);

long digits(long n, int base) {
  long sum = 0;
  for (int round = 0; round < base; ++round) {
    for (long rest = n; rest != 0; rest /= base) {
      switch (rest % 5) {
        case 0: sum += note(round); break;
        case 1: case 3: sum ^= rest; break;
        case 2: if (note(2)) return sum; continue;
        default: sum *= 3;
      }
      note((int)sum);
    }
  }
  return sum;
}
