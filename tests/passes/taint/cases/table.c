#include "prelude.inc"

LOCAL void maybe_in_a_table(int x) { sink(x); }
LOCAL void ignore(int x) {}
void (*table[])(int) = {ignore, maybe_in_a_table};

int main(void) {
  maybe_in_a_table(clean);
  table[clean](source());
}
