/* Real C for the measurement of `graph passes`. */
#define STB_TRUETYPE_IMPLEMENTATION
#include <stb/stb_truetype.h>
