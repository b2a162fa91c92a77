// For the pictures in the manual, and for trying `graph passes`.

static int square(int x) { return x * x; }

int sum_of_squares(int n) {
  int sum = 0;
  for (int i = 0; i < n; i++) sum += square(i);
  return sum;
}

void sort(int* a, int n) {
  for (int i = 1; i < n; i++) {
    int j = i, x = a[i];
    for (; j > 0 && a[j - 1] > x; j--) a[j] = a[j - 1];
    a[j] = x;
  }
}
