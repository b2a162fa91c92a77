#include "prelude.inc"

/* With no `main`, another file may call these in any order. */
static int stored, untouched;

KEPT void maybe_called_later(void) { sink(stored); }
KEPT void store(void) { stored = source(); }
KEPT void store_clean(int x) { untouched = x; }
KEPT int hand_out(void) { return source(); }
KEPT void yes_by_itself(void) { sink(source()); }
KEPT void no_other_global(void) { sink(untouched); }
KEPT void no_parameter(int x) { sink(x); }
KEPT void no_cleared_first(void) { stored = clean; sink(stored); }
