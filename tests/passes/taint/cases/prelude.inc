/* What the cases share. cases_test.cpp says what the names of their functions mean. */
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#ifdef __cplusplus
extern "C" {
#endif
int source(void);
void source_into(char*);
void sink(int);
void sink_memory(const void*);
int unknown(int*);
#ifdef __cplusplus
}
#endif

/* An optimiser may neither inline such a function nor merge it with another. */
#ifdef __clang__
#define KEPT __attribute__((noinline))
#else
#define KEPT __attribute__((noipa))
#endif
#define LOCAL KEPT static

/* A clean value that no optimiser can know. */
static volatile int clean;
