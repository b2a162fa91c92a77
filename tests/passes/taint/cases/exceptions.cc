#include "prelude.inc"

struct Guard {
  int value;
  KEPT ~Guard();
};
struct Base {
  virtual int get() = 0;
};
struct Leaky : Base {
  KEPT int get() override { return source(); }
};

extern "C" {
KEPT void throw_secret() { if (clean) throw source(); }
KEPT void pass_on() { throw_secret(); clean = 0; }
KEPT void rethrow() { try { throw_secret(); } catch (...) { clean = 0; throw; } }
KEPT void fill_and_throw(int* p) { *p = source(); if (clean) throw 0; *p = 0; }
KEPT void throw_clean() { if (clean) throw 0; }
KEPT int ask(Base* base) { return base->get(); }

KEPT void maybe_caught() { try { throw_secret(); } catch (int x) { sink(x); } }
KEPT void maybe_caught_further_up() { try { pass_on(); } catch (int x) { sink(x); } }
KEPT void maybe_rethrown() { try { rethrow(); } catch (int x) { sink(x); } }
KEPT void maybe_left_by_the_thrower() { int x = 0; try { fill_and_throw(&x); } catch (int) { sink(x); } }
KEPT void yes_not_yet_cleared() { int x = source(); try { throw_clean(); x = 0; } catch (int) { sink(x); } }
KEPT void maybe_in_a_destructor(int x) { sink(x); }
KEPT void unwind() { Guard guard{source()}; throw_clean(); guard.value = 0; }
KEPT void maybe_virtual() { Leaky leaky; sink(ask(&leaky)); }
KEPT void apart_cleared_before() { int x = source(); x = clean; try { throw_clean(); } catch (int) { sink(x); } }
}

Guard::~Guard() { maybe_in_a_destructor(value); }

int main() {
  switch (clean) {
    case 0: maybe_caught(); break;
    case 1: maybe_caught_further_up(); break;
    case 2: maybe_rethrown(); break;
    case 3: maybe_left_by_the_thrower(); break;
    case 4: yes_not_yet_cleared(); break;
    case 5: unwind(); break;
    case 6: maybe_virtual(); break;
    default: apart_cleared_before();
  }
}
