// Each analysis against its definition, by search over the paths of seeded random functions.
#include <algorithm>
#include <boost/test/data/test_case.hpp>
#include <map>
#include <numeric>
#include <optional>
#include <random>

#include "random_code.h"
#include "rows.h"
#include "sandbox.h"

namespace graph::test::random_code {

std::ostream& operator<<(std::ostream& out, const Recipe& recipe) {
  return out << recipe.language << " with " << recipe.statements << " statements";
}

namespace {

/// Each reads like "f3 b2 in v7".
using Claims = std::set<std::string>;

void claim(Claims& claims, const Code& code, std::size_t node, const char* side,
           const std::string& item) {
  if (node > 0) claims.insert(code.name + " b" + std::to_string(node) + " " + side + " " + item);
}

/// For each node, the variables that it assigns, each with its last assignment there.
std::vector<std::map<Variable, const Statement*>> last_assignments(const Code& code) {
  std::vector<std::map<Variable, const Statement*>> all(code.nodes.size());
  for (std::size_t node = 0; node < all.size(); ++node)
    for (const Statement& statement : code.nodes[node].statements)
      if (statement.target != unknown) all[node][statement.target] = &statement;
  return all;
}

/// A use that no earlier statement of its node answers. A phi's is at a predecessor's exit.
struct OpenUse {
  const Statement* user;
  Variable variable;
  std::size_t node;
  bool is_at_exit;
};

/// Follows every path back from each use, as far as the assignments that it may see.
class UseSearch {
 public:
  explicit UseSearch(const Code& code) : code_(code), last_(last_assignments(code)) {
    for (std::size_t node = 0; node < code.nodes.size(); ++node) search_from(node);
  }

  Claims live;
  std::multimap<const Statement*, const Statement*> needs;

 private:
  void search_from(std::size_t node) {
    std::map<Variable, const Statement*> earlier;
    for (const Statement& statement : code_.nodes[node].statements) {
      for (std::size_t i = 0; i < statement.uses.size(); ++i) {
        const Variable used = statement.uses[i];
        if (used < unknown) continue;
        if (statement.kind == Statement::Kind::phi)
          walk_back({&statement, used, code_.nodes[node].predecessors[i], true});
        else if (earlier.contains(used))
          needs.emplace(&statement, earlier[used]);
        else
          walk_back({&statement, used, node, false});
      }
      earlier[statement.target] = &statement;
    }
  }

  void walk_back(const OpenUse& use) {
    std::set<std::pair<std::size_t, bool>> seen;
    for (std::vector pending{std::pair(use.node, use.is_at_exit)}; !pending.empty();) {
      const auto [node, is_at_exit] = pending.back();
      pending.pop_back();
      if (!seen.emplace(node, is_at_exit).second) continue;
      claim(live, code_, node, is_at_exit ? "out" : "in", code_.variables[use.variable]);
      if (!is_at_exit)
        for (const std::size_t from : code_.nodes[node].predecessors)
          pending.emplace_back(from, true);
      else if (last_[node].contains(use.variable))
        needs.emplace(use.user, last_[node][use.variable]);
      else
        pending.emplace_back(node, false);
    }
  }

  const Code& code_;
  std::vector<std::map<Variable, const Statement*>> last_;
};

Claims live_variables(const Code& code) { return UseSearch(code).live; }

Claims reaching_definitions(const Code& code) {
  auto last = last_assignments(code);
  // An `alloca` gives its variable no value.
  std::erase_if(last[1], [](const auto& each) { return contains(each.second->text, "alloca"); });
  std::map<Variable, int> counts;
  for (const auto& in_node : last)
    for (const auto& each : in_node) ++counts[each.first];
  Claims claims;
  const auto follow = [&](std::size_t home, Variable variable) {
    std::string name = code.variables[variable];
    if (home > 0 && counts[variable] > 1) name += fmt::format("@b{}", home);
    std::set<std::size_t> entered;
    for (std::vector<std::size_t> left{home}; !left.empty();) {
      const std::size_t node = left.back();
      left.pop_back();
      claim(claims, code, node, "out", name);
      for (const std::size_t next : code.nodes[node].successors)
        if (entered.insert(next).second && !last[next].contains(variable)) left.push_back(next);
    }
    for (const std::size_t node : entered) claim(claims, code, node, "in", name);
  };
  for (std::size_t node = 0; node < last.size(); ++node)
    for (const auto& each : last[node]) follow(node, each.first);
  return claims;
}

/// Runs a node that is entered from another. Its phis all read before any of them writes.
template <class Value>
void execute(const Node& node, std::size_t from, std::vector<Value>& values, auto add) {
  const std::vector<Value> before = values;
  const auto edge = static_cast<std::size_t>(std::ranges::find(node.predecessors, from) -
                                             node.predecessors.begin());
  for (const Statement& each : node.statements) {
    Value result = values[unknown];
    if (each.kind == Statement::Kind::phi) result = before[each.uses[edge]];
    if (each.kind == Statement::Kind::copy) result = values[each.uses[0]];
    if (each.kind == Statement::Kind::sum) result = add(values[each.uses[0]], values[each.uses[1]]);
    values[each.target] = result;
  }
}

/// Where the variables' values at a node's exit were at its entry, if it only copies.
std::multimap<Variable, Variable> copies_in(const Code& code, std::size_t from, std::size_t node) {
  std::vector<Variable> origins(code.variables.size());
  std::iota(origins.begin(), origins.end(), 0);
  execute(code.nodes[node], from, origins, [](Variable, Variable) { return unknown; });
  std::multimap<Variable, Variable> copies;
  for (Variable each = 0; each < origins.size(); ++each) copies.emplace(origins[each], each);
  return copies;
}

/// Bit N is set if some path leaves the number N in a variable, and likewise for `unknown`.
using Possibilities = std::vector<std::vector<unsigned>>;

Claims claims_of_single_values(const Code& code, const Possibilities& at_exit) {
  Claims claims;
  const auto add = [&](std::size_t node, const char* side, Variable variable, unsigned bits) {
    for (Variable number = 0; number < unknown; ++number)
      if (bits == 1U << number)
        claim(claims, code, node, side, code.variables[variable] + "=" + code.variables[number]);
  };
  for (std::size_t node = 1; node < code.nodes.size(); ++node) {
    for (Variable variable = unknown + 1; variable < code.variables.size(); ++variable) {
      unsigned at_entry = 0;
      for (const std::size_t from : code.nodes[node].predecessors)
        at_entry |= at_exit[from][variable];
      add(node, "in", variable, at_entry);
      add(node, "out", variable, at_exit[node][variable]);
    }
  }
  return claims;
}

/// Follows each value along every path and through every copy. A sum counts as unknown.
Claims meet_over_paths(const Code& code) {
  std::map<std::pair<std::size_t, std::size_t>, std::multimap<Variable, Variable>> copies;
  for (std::size_t from = 0; from < code.nodes.size(); ++from)
    for (const std::size_t to : code.nodes[from].successors)
      copies[{from, to}] = copies_in(code, from, to);
  Possibilities at_exit(code.nodes.size(), std::vector<unsigned>(code.variables.size()));
  std::vector<std::array<std::size_t, 3>> pending;
  for (Variable each = 0; each < code.variables.size(); ++each)
    pending.push_back({0, each, std::min(each, unknown)});
  while (!pending.empty()) {
    const auto [node, variable, value] = pending.back();
    pending.pop_back();
    if ((at_exit[node][variable] & 1U << value) != 0) continue;
    at_exit[node][variable] |= 1U << value;
    for (const std::size_t next : code.nodes[node].successors)
      for (auto [copy, end] = copies[{node, next}].equal_range(variable); copy != end; ++copy)
        pending.push_back({next, copy->second, value});
  }
  return claims_of_single_values(code, at_exit);
}

/// Walks a random path, and checks that the claims about each exit on it are true there.
void check_on_a_path(const Code& code, const Claims& claims, std::mt19937& random) {
  using Number = std::optional<std::uint64_t>;
  std::vector<Number> values = {0, 1, 2};
  values.resize(code.variables.size());
  for (std::size_t node = 0, steps = 0; !code.nodes[node].successors.empty() && steps++ < 30;) {
    const std::vector<std::size_t>& next = code.nodes[node].successors;
    const std::size_t from = std::exchange(node, next[random() % next.size()]);
    execute(code.nodes[node], from, values,
            [](Number a, Number b) { return a && b ? Number(*a + *b) : Number(); });
    const std::string place = fmt::format("{} b{} out v", code.name, node);
    for (auto at = claims.lower_bound(place); at != claims.end() && at->starts_with(place); ++at) {
      const Number value = values[unknown + 1 + std::stoul(at->substr(place.size()))];
      if (value != std::stoull(at->substr(at->find('=') + 1))) BOOST_ERROR("false: " << *at);
    }
  }
}

Claims dominance_frontiers(const Code& code) {
  Claims claims;
  for (std::size_t a = 1; a < code.nodes.size(); ++a)
    for (std::size_t b = 1; b < code.nodes.size(); ++b)
      for (const std::size_t from : code.nodes[b].predecessors)
        if (code.dominates(a, from) && (a == b || !code.dominates(a, b)))
          claim(claims, code, a, "frontier", fmt::format("b{}", b));
  return claims;
}

/// The nodes from which one edge is sure to lead to `node`, while another may avoid it.
std::set<std::size_t> controllers_of(const Code& code, std::size_t node) {
  std::set<std::size_t> all;
  for (std::size_t branch = 1; branch < code.nodes.size(); ++branch)
    for (const std::size_t next : code.nodes[branch].successors)
      if (code.post_dominates(node, next) && (node == branch || !code.post_dominates(node, branch)))
        all.insert(branch);
  return all;
}

Claims control_dependences(const Code& code) {
  Claims claims;
  for (std::size_t node = 1; node < code.nodes.size(); ++node)
    for (const std::size_t branch : controllers_of(code, node))
      claim(claims, code, node, "frontier", fmt::format("b{}", branch));
  return claims;
}

using Needs = std::multimap<const Statement*, const Statement*>;

/// In SSA form an instruction needs each that it names, even where no path joins the two.
void add_named_needs(const Code& code, Needs& needs) {
  std::map<Variable, const Statement*> definers;
  for (const Node& node : code.nodes)
    for (const Statement& statement : node.statements)
      definers.emplace(statement.target, &statement);
  for (const Node& node : code.nodes) {
    for (const Statement& statement : node.statements) {
      for (const Variable used : statement.uses)
        if (used > unknown) needs.emplace(&statement, definers[used]);
      if (statement.cell != unknown) needs.emplace(&statement, definers[statement.cell]);
    }
  }
}

Needs all_needs(const Code& code) {
  Needs needs = UseSearch(code).needs;
  if (code.has_ssa) add_named_needs(code, needs);
  std::vector<std::set<std::size_t>> controllers;
  for (std::size_t node = 0; node < code.nodes.size(); ++node)
    controllers.push_back(controllers_of(code, node));
  for (std::size_t node = 1; node < code.nodes.size(); ++node) {
    for (const Statement& statement : code.nodes[node].statements) {
      std::set<std::size_t> branches = controllers[node];
      for (const std::size_t from : code.nodes[node].predecessors) {
        if (statement.kind != Statement::Kind::phi) break;
        if (code.nodes[from].successors.size() > 1) branches.insert(from);
        branches.insert(controllers[from].begin(), controllers[from].end());
      }
      for (const std::size_t branch : branches)
        needs.emplace(&statement, &code.nodes[branch].statements.back());
    }
  }
  return needs;
}

/// Adds the line numbers of a variable's assignments, and of all that the arcs lead to from them.
void add_slice(const Code& code, const Needs& arcs, const std::string& name, Claims& lines) {
  std::vector<const Statement*> pending;
  for (const Node& node : code.nodes)
    for (const Statement& statement : node.statements)
      if (code.variables[statement.target] == name) pending.push_back(&statement);
  for (std::set<const Statement*> seen; !pending.empty();) {
    const Statement* const statement = pending.back();
    pending.pop_back();
    if (!seen.insert(statement).second) continue;
    if (statement->line > 0) lines.insert(std::to_string(statement->line));
    for (auto [arc, end] = arcs.equal_range(statement); arc != end; ++arc)
      pending.push_back(arc->second);
  }
}

Needs reversed_needs(const Code& code) {
  Needs reversed;
  for (const auto& [user, needed] : all_needs(code)) reversed.emplace(needed, user);
  return reversed;
}

/// The larger ones need sets of over 64 and of over 4,096 members, whose tries have more levels.
std::vector<Recipe> recipes(bool has_sums = true, bool with_largest = true) {
  std::vector<Recipe> all;
  for (const std::string language : {"bril", "ll"}) {
    all.push_back({language, 150, 10, 16, 4, has_sums});
    all.push_back({language, 4, 20, 300, 100, has_sums});
    if (with_largest) all.push_back({language, 1, 6, 12'000, 5000, has_sums});
  }
  return all;
}

std::vector<Recipe> recipes_for_edges() { return {{"bril", 200, 10, 0, 2}, {"ll", 1, 100, 0, 2}}; }

}  // namespace

struct Examiner : Sandbox {
  File prepare(const Recipe& recipe) {
    File file(recipe);
    input = "in." + recipe.language;
    put(input, file.text);
    return file;
  }

  /// `titles` names the last columns of the command's table.
  [[nodiscard]] Claims claims_of(const std::string& command, const Strings& titles) const {
    Claims claims;
    for (const Strings& row : cells_of_rows(output_of(command + " --no-header " + input)))
      for (std::size_t i = 0; i < titles.size(); ++i)
        for (const std::string& item : items_of_cell(row[row.size() - titles.size() + i]))
          claims.insert(row[0] + " " + row[1] + " " + titles[i] + " " + item);
    return claims;
  }

  void compare(const Recipe& recipe, const std::string& command, const Strings& titles,
               Claims (*definition)(const Code&)) {
    Claims expected;
    for (const Code& code : prepare(recipe).functions) expected.merge(definition(code));
    BOOST_TEST(expected.size() > 100U);
    check_same_items(claims_of(command, titles), expected);
  }

  void compare_slices(const Recipe& recipe, const std::string& option,
                      Needs (*arcs_of)(const Code&)) {
    const File file = prepare(recipe);
    std::map<std::string, Claims> expected;
    for (const Code& code : file.functions) {
      const Needs arcs = arcs_of(code);
      for (const std::string name : {"v1", "v2", "v3", "v4"})
        add_slice(code, arcs, name, expected[name]);
      if (recipe.language == "ll")
        for (const std::string name : {"v8", "v12"}) add_slice(code, arcs, name, expected[name]);
    }
    std::size_t total = 0;
    for (const auto& [name, lines] : expected) {
      const Strings found = lines_of(
          output_of(fmt::format("graph slice {} {} {} | cut -d: -f2", option, name, input)));
      BOOST_TEST_CONTEXT(name) { check_same_items({found.begin(), found.end()}, lines); }
      total += lines.size();
    }
    BOOST_TEST(total > 100U);
  }

  std::string input;
};

BOOST_FIXTURE_TEST_SUITE(data_flow_definitions, Examiner)

BOOST_DATA_TEST_CASE(the_random_code_is_valid_and_as_large_as_asked, recipes(), recipe) {
  const Code code = prepare(recipe).functions[0];
  BOOST_TEST(run("graph check " + input).status == 0);
  std::set<Variable> assigned;
  for (const auto& in_node : last_assignments(code))
    for (const auto& each : in_node) assigned.insert(each.first);
  if (recipe.variables > 64) BOOST_TEST(assigned.size() > (recipe.variables > 4096 ? 4096U : 64U));
}

BOOST_DATA_TEST_CASE(liveness, recipes(), recipe) {
  compare(recipe, "graph flow live", {"in", "out"}, live_variables);
}

BOOST_DATA_TEST_CASE(reaching, recipes(), recipe) {
  compare(recipe, "graph flow reaching", {"in", "out"}, reaching_definitions);
}

BOOST_DATA_TEST_CASE(constants_of_copies_are_the_meet_over_paths, recipes(false), recipe) {
  compare(recipe, "graph flow constants", {"in", "out"}, meet_over_paths);
}

BOOST_DATA_TEST_CASE(constants_of_sums_hold_on_each_path, recipes(true, false), recipe) {
  const File file = prepare(recipe);
  const Claims claims = claims_of("graph flow constants", {"in", "out"});
  Claims of_copies;
  std::mt19937 random(1);
  for (const Code& code : file.functions) {
    for (int path = 0; path < 10; ++path) check_on_a_path(code, claims, random);
    of_copies.merge(meet_over_paths(code));
  }
  BOOST_TEST(std::ranges::includes(claims, of_copies));
  BOOST_TEST(claims.size() > of_copies.size());
}

BOOST_DATA_TEST_CASE(only_live_variables_remain_on_request, recipes(true, false), recipe) {
  prepare(recipe);
  const Claims live = claims_of("graph flow live", {"in", "out"});
  for (const std::string command : {"graph flow reaching", "graph flow constants"}) {
    Claims expected = claims_of(command, {"in", "out"});
    const std::size_t dead = std::erase_if(expected, [&](const std::string& each) {
      return !live.contains(each.substr(0, each.find_first_of("@=")));
    });
    BOOST_TEST((dead > 0 && !expected.empty()));
    check_same_items(claims_of(command + " --live", {"in", "out"}), expected);
  }
}

BOOST_DATA_TEST_CASE(frontiers, recipes_for_edges(), recipe) {
  compare(recipe, "graph dom --frontier --table", {"frontier"}, dominance_frontiers);
}

BOOST_DATA_TEST_CASE(control_dependence, recipes_for_edges(), recipe) {
  compare(recipe, "graph dom --post --frontier --table", {"frontier"}, control_dependences);
}

BOOST_DATA_TEST_CASE(backward_slices, recipes(true, false), recipe) {
  compare_slices(recipe, "", all_needs);
}

BOOST_DATA_TEST_CASE(forward_slices, recipes(true, false), recipe) {
  compare_slices(recipe, "--forward", reversed_needs);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace graph::test::random_code
