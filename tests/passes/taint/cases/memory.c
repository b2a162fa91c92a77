#include "prelude.inc"

struct pair { int a, b; char name[8]; };
static int global;

LOCAL void clear(int* p) { *p = clean; }
LOCAL void fill(int* p) { *p = source(); }
LOCAL void clear_perhaps(int* p) { if (clean) *p = 0; }
LOCAL void move(int* to, const int* from) { *to = *from; }
LOCAL void fill_global(void) { global = source(); }
LOCAL void clear_global(void) { global = clean; }

LOCAL void yes_filled(void) { int x; fill(&x); sink(x); }
LOCAL void yes_not_always_cleared(void) { int x = source(); clear_perhaps(&x); sink(x); }
LOCAL void yes_moved(void) { int x = source(), y; move(&y, &x); sink(y); }
LOCAL void yes_global(void) { fill_global(); sink(global); clear_global(); }
LOCAL void yes_string(void) { char a[20], b[20]; sprintf(a, "%d", source()); strcpy(b, a); sink_memory(b); }
LOCAL void yes_length(void) { char a[20]; sprintf(a, "%d", source()); sink((int)strlen(a)); }
LOCAL void yes_heap(void) { int* p = malloc(8); p[0] = source(); p[1] = 0; sink_memory(p); free(p); }
LOCAL void maybe_field(void) { struct pair s, t; s.a = clean; fill(&s.b); t = s; sink(t.b); }
LOCAL void maybe_any_element(void) { int a[4] = {0}; a[clean] = source(); a[clean] = 0; sink(a[2]); }
LOCAL void maybe_union(void) { union { int i; char c[4]; } u; u.i = source(); u.c[0] = 0; sink(u.c[1]); }
LOCAL void maybe_filled_by_the_source(void) { char a[8]; source_into(a); sink(a[3]); }
LOCAL void maybe_same_object(int* p, int* q) { *p = source(); sink(*q); }

LOCAL void no_cleared(void) { int x = source(); clear(&x); sink(x); }
LOCAL void no_moved_the_other_way(void) { int x = source(), y = clean; move(&x, &y); sink(x + y); }
LOCAL void no_global(void) { fill_global(); clear_global(); sink(global); }
LOCAL void no_memset(void) { char a[20]; sprintf(a, "%d", source()); memset(a, 0, sizeof a); sink_memory(a); }
LOCAL void no_other_parameter(int* p, int* q) { sink(*q); }
LOCAL void no_other_object(int* p, int* q) { *p = source(); sink(*q); }
LOCAL void apart_field(void) { struct pair s, t; s.a = source(); s.b = clean; t = s; sink(t.b); }
LOCAL void apart_heap(void) { int* p = malloc(8); fill(p); p[1] = clean; sink(p[1]); free(p); }

int main(void) {
  int a = source(), b = clean, c, d = clean, e = clean;
  yes_filled(), yes_not_always_cleared(), yes_moved(), yes_global(), yes_string(), yes_length();
  yes_heap(), no_cleared(), no_moved_the_other_way(), no_global(), no_memset();
  no_other_parameter(&a, &b), no_other_object(&c, &d), apart_field(), apart_heap();
  maybe_field(), maybe_any_element(), maybe_union(), maybe_filled_by_the_source();
  maybe_same_object(&e, &e);
}
