/* Real C: two decoders of stb_image. */
#define STB_IMAGE_IMPLEMENTATION
#define STBI_ONLY_PNG
#define STBI_ONLY_GIF
#define STBI_NO_SIMD
#include <stb/stb_image.h>
