int calls;
static int limit = 10;

int square(int x) {
  int result = x * x;
  calls++;
  return result;
}

int sum_of_squares(void) {
  int sum = 0;
  for (int i = 1; i <= limit; i++) sum += square(i);
  return sum;
}

int main(void) {
  int total = sum_of_squares();
  return total != 385 || calls != limit;
}
