#include "prelude.inc"

static int kept, unread;

__attribute__((destructor)) LOCAL void maybe_in_a_destructor(void) { sink(kept); }
LOCAL void no_earlier_call(void) { sink(unread); }

int main(void) {
  no_earlier_call();
  kept = unread = source();
}
