/* What a dump's statements alone do not show. */
#include <setjmp.h>
#include <stdlib.h>

_Noreturn void die(void);
void use(int);
void other(int);
jmp_buf saved;
struct { int a; union { int b; char c; } u; } nameless;

int stops(int x) { if (x) die(); return 1; }
int goes_on(int x) { if (x) other(x); return 1; }
int well_known(int x) { if (x) abort(); if (x > 1) use(x); use(0); use(1); return 1; }
int computed(int i) { static void *to[] = {&&a, &&b}; goto *to[i]; a: return 1; b: return 2; }
int twice(int x) { if (!setjmp(saved)) use(x); return x; }
int assembly(int x) { asm goto("nop\n}\n\t# \"" :::: out); x++; out: return x; }
int copies(void) { __typeof__(nameless) copy = nameless; return copy.u.b; }

static inline int key(void) { if (nameless.a) goto yes; asm goto("" :::: yes); return 0; yes: return 1; }
void one_label_twice(void) { if (key()) use(1); use(5); if (key()) use(2); }

int cases(int x) {
  switch (x) {
    case 1: case 2: use(1); break;
    case 7: case 100: use(2); break;
    case 50: use(3); break;
    case 9: exit(1);
  }
  return 0;
}
