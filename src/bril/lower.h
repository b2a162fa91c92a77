#pragma once

#include <memory>

#include "ast/module.h"
#include "bril/item_sink.h"
#include "bril/program.h"

namespace graph::bril {

/// Builds the common AST, function for function. It shares the program's names, and has no text
/// yet. Part::semantics needs each function whole, in one call of end_function.
class Lowerer final : public ItemSink {
 public:
  explicit Lowerer(Parts);
  ~Lowerer() override;

  void continue_function(const Function&, std::span<const Item>) override;
  void end_function(const Function&) override;

  /// Adds what the program has outside its functions. Reports each jump that has the wrong number
  /// of labels, which leaves its edges in doubt.
  [[nodiscard]] Module finish(const Program&, Diagnostics&);

 private:
  class Opcodes;
  class BlockNamer;
  class FunctionLowerer;

  Module module_;
  Diagnostics diagnostics_;
  std::unique_ptr<FunctionLowerer> functions_;
};

/// Lowers a program that has kept its items.
[[nodiscard]] Module lower(const Program&, Parts, Diagnostics&);

}  // namespace graph::bril
