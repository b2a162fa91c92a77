#include "prelude.inc"

static _Thread_local int own, other;

LOCAL void keep(void) { own = source(); other = clean; }
LOCAL void yes_thread_local(void) { sink(own); }
LOCAL void no_other_thread_local(void) { sink(other); }

int main(void) {
  keep();
  no_other_thread_local();
  yes_thread_local();
}
