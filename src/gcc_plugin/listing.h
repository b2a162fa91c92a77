#pragma once

// Standard headers go before GCC's, which redefine and poison some of their names.
#include <cstdint>
#include <map>
#include <string>
#include <vector>

union tree_node;

namespace dump_vars {

/// From the call graph.
[[nodiscard]] std::vector<tree_node*> defined_functions();

/// Gathers the lines of one compilation. It keeps no pointer into GCC's garbage-collected memory.
class Listing {
 public:
  /// Notes what the front end knows of each. With -flto, GCC forgets that before any pass runs.
  void learn_declarations();

  /// The routine that both passes run: lists all the globals, and the locals of the functions.
  /// Where one function is the `viewpoint`, the globals are listed under its name. Returns the
  /// lines that it has added.
  std::string list(const std::vector<tree_node*>& functions, tree_node* viewpoint);

  /// All the lines so far, in source order.
  [[nodiscard]] std::string text() const;

 private:
  /// Where a declaration stands in the source, with a number to break ties.
  using Place = std::pair<std::uint64_t, unsigned>;

  struct Facts {
    std::string name;
    std::string type;
    Place place;
  };

  /// By the viewpoint's place, then by the variable's.
  using Lines = std::map<std::pair<Place, Place>, std::string>;

  const Facts& facts_of(tree_node* declaration);
  std::string line_for(const char* kind, tree_node* variable, tree_node* function);

  std::map<unsigned, Facts> facts_;  // by DECL_UID
  Lines lines_;
};

}  // namespace dump_vars
