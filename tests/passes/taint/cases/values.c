#include "prelude.inc"

LOCAL int same(int x) { return x + clean; }
LOCAL int second(int x, int y) { return y + clean; }
LOCAL int fetch(void) { return source() + 1; }
LOCAL int deep(int n, int x) { return n ? deep(n - 1, x) / 3 : x; }
LOCAL int odd(int n, int x, int y);
LOCAL int even(int n, int x, int y) { return n ? odd(n - 1, y, x) / 3 : x; }
LOCAL int odd(int n, int x, int y) { return n ? even(n - 1, x, y) / 5 : 0; }

LOCAL void yes_direct(void) { sink(source() + 1); }
LOCAL void yes_on_one_branch(void) { int x = 0; if (clean) x = source(); sink(x); }
LOCAL void yes_in_the_third_round(void) {
  int a = 0, b = 0;
  while (clean) { sink(b); b = a; a = source(); }
}
LOCAL void yes_as_a_float(void) { sink((int)(source() * 0.5)); }
LOCAL void yes_as_an_index(void) { static const int table[] = {3, 1, 4, 1, 5}; sink(table[source()]); }
LOCAL void yes_through_a_call(void) { sink(same(source())); }
LOCAL void yes_from_a_callee(void) { sink(fetch()); }
LOCAL void yes_in_a_callee(int x) { sink(x); }
LOCAL void yes_through_recursion(void) { sink(deep(clean, source())); }
LOCAL void yes_swapped_by_recursion(void) { sink(even(clean, 0, source())); }
LOCAL void maybe_through_assembly(void) { int y; __asm__("" : "=r"(y) : "0"(source())); sink(y); }
LOCAL void maybe_kept_by_assembly(void) { int x = source(); __asm__("" : "+r"(x)); sink(x); }

LOCAL void no_overwritten(void) { int x = source(); x = clean; sink(x); }
LOCAL void no_too_late(void) { int x = clean; sink(x); x = source(); }
LOCAL void no_control(void) { if (source()) sink(clean); }
LOCAL void no_other_call(void) { same(source()); sink(same(clean)); }
LOCAL void no_other_argument(void) { sink(second(source(), clean)); }
LOCAL void no_depth_of_recursion(void) { sink(deep(source(), clean)); }

int main(void) {
  yes_direct(), yes_on_one_branch(), yes_in_the_third_round(), yes_as_a_float(), yes_as_an_index();
  yes_through_a_call(), yes_from_a_callee(), yes_in_a_callee(source()), yes_through_recursion();
  yes_swapped_by_recursion(), no_overwritten(), no_too_late(), no_control(), no_other_call();
  no_other_argument(), no_depth_of_recursion(), maybe_through_assembly(), maybe_kept_by_assembly();
}
