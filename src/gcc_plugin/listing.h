#pragma once

// Standard headers go before GCC's, which redefine and poison some of their names.
#include <cstdint>
#include <map>
#include <set>
#include <string>
#include <tuple>
#include <vector>

union tree_node;

namespace dump_vars {

/// From the call graph.
[[nodiscard]] std::vector<tree_node*> defined_functions();

/// Gathers the lines of one compilation. It keeps no pointer into GCC's garbage-collected memory.
class Listing {
 public:
  /// Notes what the front end knows. GCC forgets unused locals when it enters SSA form, and with
  /// -flto it forgets names and types before any pass runs.
  void learn_declarations();

  /// The routine that both passes run: lists all the globals, and the locals of the functions.
  /// Where one function is the `viewpoint`, the globals are listed under its name. Returns the
  /// lines that it has added.
  std::string list(const std::vector<tree_node*>& functions, tree_node* viewpoint);

  /// All the lines so far, in source order.
  [[nodiscard]] std::string text() const;

 private:
  /// Sorts as the source does: where a macro was used, where in it, and then a name, since each
  /// instance of a template has its variables at one place. GCC's copies of a variable, as in a
  /// constructor's several bodies, all have the same.
  using Place = std::tuple<std::uint64_t, std::uint64_t, std::string>;

  struct Variable {
    Place place;
    std::string description;  // its kind, name and type
    std::string position;
  };

  struct Function {
    Place place;
    std::string name;
    std::vector<Variable> locals;
  };

  /// By the viewpoint's place, then by the variable's.
  using Lines = std::map<std::pair<Place, Place>, std::string>;

  static Place place_of(tree_node* declaration, const std::string& name);
  static Variable describe(tree_node* variable, const char* kind, const std::string& scope);
  const Variable& global(tree_node*);
  const Function& function(tree_node*);

  // By DECL_UID.
  std::map<unsigned, Variable> globals_;
  std::map<unsigned, Function> functions_;

  std::set<Place> listed_locals_;
  Lines lines_;
};

}  // namespace dump_vars
