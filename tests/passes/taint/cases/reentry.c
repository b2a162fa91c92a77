#include "prelude.inc"

/* An unknown callee may call a public function. */
void hook(void);
static volatile int lent, fetched;

KEPT void maybe_during_the_hook(void) { sink(lent); }
KEPT void lend(void) { lent = source(); hook(); lent = 0; }
KEPT void fetch(void) { fetched = source(); }
KEPT void maybe_after_the_hook(void) { fetched = 0; hook(); sink(fetched); }
