#pragma once

#include <set>

#include "helpers.h"

// Seeded random functions, each as text for graph and as a plain model for a test to search.
namespace graph::test::random_code {

/// The first variables are never assigned. Those below `unknown` stand for their own numbers.
using Variable = std::size_t;
inline constexpr Variable unknown = 3;

struct Statement {
  enum class Kind : std::uint8_t { copy, sum, phi, other };

  Kind kind = Kind::other;
  Variable target = unknown;        // if it assigns none
  std::vector<Variable> uses = {};  // a phi has one for each predecessor
  std::string text = {};
  std::size_t line = 0;     // a parameter has none
  Variable cell = unknown;  // the `alloca` that it loads or stores
};

struct Node {
  std::vector<Statement> statements;
  std::vector<std::size_t> successors;
  std::vector<std::size_t> predecessors;
};

/// Node 0 assigns the parameters and is not in the text. Node N is the block `bN`. Each node has a
/// path to a return.
struct Code {
  std::string name;
  Strings variables = {"0", "1", "2", "?"};
  std::vector<Node> nodes = {};
  bool has_ssa = false;

  /// The nodes on the paths from `start` that do not enter `avoided`.
  [[nodiscard]] std::set<std::size_t> reached(std::size_t start,
                                              std::size_t avoided = SIZE_MAX) const;
  [[nodiscard]] bool dominates(std::size_t a, std::size_t b) const;
  [[nodiscard]] bool post_dominates(std::size_t a, std::size_t b) const;
};

struct Recipe {
  std::string language;  // "bril" or "ll"
  unsigned functions;
  unsigned most_blocks;
  unsigned statements;  // in a function, on average
  unsigned variables;   // that may be assigned more than once
  bool has_sums = true;
};

struct File {
  explicit File(const Recipe&);

  std::vector<Code> functions;
  std::string text;
};

}  // namespace graph::test::random_code
