#include "prelude.inc"

/* The large struct goes through `byval` and `sret`, and the small one through registers. */
struct large { int cells[16]; };
struct small { int a, b; };

LOCAL struct large make_large(int x) { struct large s = {{0}}; s.cells[9] = x; return s; }
LOCAL struct small make_small(int x) { struct small s = {clean, x}; return s; }
LOCAL int spoil_copy(struct large s) { *(volatile int*)&s.cells[9] = source(); return clean; }
LOCAL int clear_copy(struct large s) { *(volatile int*)&s.cells[9] = 0; return clean; }

LOCAL void maybe_large_result(void) { sink(make_large(source()).cells[9]); }
LOCAL void maybe_small_result(void) { sink(make_small(source()).b); }
LOCAL void maybe_large_argument(struct large s) { sink(s.cells[9]); }
LOCAL void maybe_only_the_copy_is_cleared(void) { struct large s = make_large(source()); clear_copy(s); sink(s.cells[9]); }
LOCAL void no_clean_result(void) { make_large(source()); sink(make_large(clean).cells[9]); }
LOCAL void no_only_the_copy_is_spoilt(void) { struct large s = make_large(clean); spoil_copy(s); sink(s.cells[9]); }

int main(void) {
  maybe_large_result(), maybe_small_result(), maybe_large_argument(make_large(source()));
  maybe_only_the_copy_is_cleared(), no_clean_result(), no_only_the_copy_is_spoilt();
}
