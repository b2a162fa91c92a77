/* More real C for the measurement of `graph passes`. At -O3 many of its loops are copied. */
#define STB_IMAGE_WRITE_IMPLEMENTATION
#include <stb/stb_image_write.h>
