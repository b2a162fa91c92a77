#include "prelude.inc"

void call_later(void (*)(int), int);
int call_now(int (*)(void));

LOCAL void maybe_called_by_a_stranger(int x) { sink(x); }
LOCAL void maybe_called_from_a_table(int x) { sink(x + 1); }
LOCAL void ignore(int x) {}
LOCAL int fetch(void) { return source(); }
LOCAL int maybe_comparing(const void* a, const void* b) { sink(*(const int*)a); return 0; }
static void (*const table[])(int) = {ignore, maybe_called_from_a_table};

LOCAL void yes_through_a_variable(void) { void (*f)(int) = sink; f(source()); }
LOCAL void maybe_result_of_a_callback(void) { sink(call_now(fetch)); }
LOCAL void no_address_never_taken(int x) { sink(x); }

int main(void) {
  int numbers[2] = {0};
  switch (clean) {
    case 0: call_later(maybe_called_by_a_stranger, source()); break;
    case 1: table[clean](source()); break;
    case 2: numbers[1] = source(); qsort(numbers, 2, sizeof(int), maybe_comparing); break;
    case 3: yes_through_a_variable(); break;
    default: maybe_result_of_a_callback();
  }
  no_address_never_taken(clean);
}
