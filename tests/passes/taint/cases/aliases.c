#include "prelude.inc"

int cell;
extern int same_cell __attribute__((alias("cell")));

KEPT int fetch(void) { return source(); }
KEPT int constant(void) { return clean; }
KEPT void yes_called_by_an_alias(int x) { sink(x); }
int get(void) __attribute__((alias("fetch")));
int get_constant(void) __attribute__((alias("constant")));
void put(int) __attribute__((alias("yes_called_by_an_alias")));

LOCAL void fill_cell(void) { cell = source(); }
LOCAL void no_clean_alias(void) { sink(get_constant()); }
LOCAL void yes_result_of_an_alias(void) { sink(get()); }
LOCAL void maybe_alias_of_a_global(void) { fill_cell(); sink(same_cell); }

int main(void) { no_clean_alias(), yes_result_of_an_alias(), put(source()), maybe_alias_of_a_global(); }
