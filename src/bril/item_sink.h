#pragma once

#include <span>

#include "bril/program.h"

namespace graph::bril {

/// Takes the items of each function in source order. An item is about ten times the size of its
/// text, so a reader that needs each item only once takes them this way, and the Program keeps
/// none.
class ItemSink {
 public:
  ItemSink() = default;
  ItemSink(const ItemSink&) = delete;
  ItemSink& operator=(const ItemSink&) = delete;
  virtual ~ItemSink() = default;

  /// Takes some items from the front of a long function, whose span is not known yet.
  virtual void continue_function(const Function&, std::span<const Item>) = 0;

  /// Takes a function that has ended, and that holds the items not handed over yet.
  virtual void end_function(const Function&) = 0;
};

/// Ends a function in the sink, and frees its items.
inline void hand_over(Function& function, ItemSink& sink) {
  sink.end_function(function);
  function.items = std::vector<Item>();
}

}  // namespace graph::bril
