#pragma once

#include <cstdlib>
#include <memory>

namespace graph {

struct Free {
  void operator()(void* block) const { std::free(block); }
};

/// Owns a block from calloc or realloc, which unlike `new` leave its pages untouched.
template <class T>
using Malloced = std::unique_ptr<T, Free>;

}  // namespace graph
