#include "prelude.inc"

LOCAL int last(int count, ...) {
  va_list list;
  int x = 0;
  va_start(list, count);
  while (count-- > 0) x = va_arg(list, int);
  va_end(list);
  return x;
}

LOCAL void fill_each(int count, ...) {
  va_list list;
  va_start(list, count);
  while (count-- > 0) *va_arg(list, int*) = source();
  va_end(list);
}

LOCAL void maybe_formatted(const char* format, ...) {
  char text[64];
  va_list list;
  va_start(list, format);
  vsnprintf(text, sizeof text, format, list);
  va_end(list);
  sink_memory(text);
}

LOCAL void maybe_returned(void) { sink(last(2, 0, source())); }
LOCAL void maybe_filled(void) { int x = 0; fill_each(1, &x); sink(x); }
LOCAL void maybe_scanned(void) { char a[16]; int x = 0; sprintf(a, "%d", source()); sscanf(a, "%d", &x); sink(x); }
LOCAL void no_only_printed(void) { printf("%d", source()); sink(clean); }

int main(void) {
  switch (clean) {
    case 0: maybe_returned(); break;
    case 1: maybe_filled(); break;
    case 2: maybe_formatted("%d", source()); break;
    case 3: maybe_scanned(); break;
    default: no_only_printed();
  }
}
