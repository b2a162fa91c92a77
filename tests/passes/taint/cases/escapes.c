#include "prelude.inc"

/* Each flow here must be found from its own function, so `main` calls only one in a run. */
struct node { struct node* next; int value; };
static int* kept;
int visible;

LOCAL void keep(int* p) { kept = p; }
LOCAL void fill_kept(void) { *kept = source(); }
LOCAL int* pass(int* p) { return p + clean; }
LOCAL void fill_deeply(int** p) { **p = source(); }
LOCAL int* make(void) { int* p = malloc(4); *p = source(); return p; }

LOCAL void maybe_kept_by_a_stranger(void) { int x = source(), y = 0; unknown(&x); unknown(&y); sink(y); }
LOCAL void maybe_returned_by_a_stranger(void) { visible = source(); sink(unknown(0)); }
LOCAL void maybe_pointer_to_pointer(void) { int x = 0, *p = &x; fill_deeply(&p); sink(x); }
LOCAL void maybe_kept_pointer(void) { int x = 0; keep(&x); fill_kept(); sink(x); }
LOCAL void maybe_returned_pointer(void) { int x = 0; *pass(&x) = source(); sink(x); }
LOCAL void maybe_returned_heap(void) { sink(*make()); }
LOCAL void maybe_either_object(void) { int x = 0, y = 0; *(clean ? &x : &y) = source(); sink(y); }
LOCAL void maybe_either_cleared(void) { int x = source(), y = 0; *(clean ? &x : &y) = 0; sink(x); }
LOCAL void maybe_from_a_number(void) { int x = 0; *(int*)((size_t)&x ^ (size_t)clean) = source(); sink(x); }
LOCAL void maybe_behind_the_argument(void) { struct node a = {0, source()}, b = {&a, 0}; sink_memory(&b); }
LOCAL void maybe_reallocated(void) { int* p = malloc(4); *p = source(); p = realloc(p, 4000); sink(*p); }
LOCAL void maybe_allocated_in_a_loop(void) {
  int *old = 0, *young = 0;
  while (clean) { old = young; young = malloc(4); *young = 0; if (old) sink(*old); *young = source(); }
}

LOCAL void no_overwritten_after_escaping(void) { int x = source(); unknown(&x); x = 0; sink(x); }
LOCAL void apart_never_escaped(void) { int x = source(); volatile int y = 0; unknown(&x); sink(y); }

int main(void) {
  switch (clean) {
    case 0: maybe_kept_by_a_stranger(); break;
    case 1: maybe_returned_by_a_stranger(); break;
    case 2: maybe_pointer_to_pointer(); break;
    case 3: maybe_kept_pointer(); break;
    case 4: maybe_returned_pointer(); break;
    case 5: maybe_returned_heap(); break;
    case 6: maybe_either_object(); break;
    case 7: maybe_either_cleared(); break;
    case 8: maybe_from_a_number(); break;
    case 9: maybe_behind_the_argument(); break;
    case 10: maybe_reallocated(); break;
    case 11: maybe_allocated_in_a_loop(); break;
    case 12: no_overwritten_after_escaping(); break;
    default: apart_never_escaped();
  }
}
