#include "random_code.h"

#include <algorithm>
#include <random>

namespace graph::test::random_code {
namespace {

class Author {
 public:
  Author(const Recipe& recipe, unsigned seed)
      : recipe_(recipe), random_(seed), code_{fmt::format("f{}", seed)} {}

  Code write() {
    draw_edges();
    for (int i = 0; i < 2; ++i) code_.nodes[0].statements.push_back({.target = fresh()});
    if (recipe_.language == "bril")
      write_bril();
    else
      write_llvm();
    return code_;
  }

 private:
  using Kind = Statement::Kind;
  using Pool = std::vector<Variable>;

  std::size_t below(std::size_t limit) { return random_() % limit; }
  Variable any_of(const Pool& pool) { return pool[below(pool.size())]; }
  std::size_t block_length() {
    return below(std::size_t{2} * recipe_.statements / (code_.nodes.size() - 1) + 1);
  }

  Variable fresh() {
    code_.variables.push_back(fmt::format("v{}", code_.variables.size() - unknown - 1));
    return code_.variables.size() - 1;
  }

  [[nodiscard]] std::string spelt(Variable variable) const {
    return (recipe_.language == "ll" && variable > unknown ? "%" : "") + code_.variables[variable];
  }

  void add_edge(std::size_t from, std::size_t to) {
    if (std::ranges::count(code_.nodes[from].successors, to) > 0) return;
    code_.nodes[from].successors.push_back(to);
    code_.nodes[to].predecessors.push_back(from);
  }

  /// A node's first edge leads forward, so no loop is endless. Only Bril may jump to its entry.
  void draw_edges() {
    const std::size_t last = recipe_.most_blocks - below(recipe_.most_blocks * 3 / 4);
    const std::size_t first = recipe_.language == "bril" ? 1 : 2;
    code_.nodes.resize(last + 1);
    add_edge(0, 1);
    for (std::size_t from = 1; from < last; ++from) {
      if (from > 1 && below(last + 4) == 0) continue;
      add_edge(from, std::min(last, from + (below(4) == 0 ? 2 : 1)));
      if (below(3) != 0) add_edge(from, first + below(last + 1 - first));
    }
  }

  void add(std::size_t node, Statement statement) {
    code_.nodes[node].statements.push_back(std::move(statement));
  }

  void add_bril_assignment(std::size_t node, Variable target, const Pool& pool) {
    const Variable a = below(3) == 0 ? below(unknown) : any_of(pool);
    const Variable b = any_of(pool);
    const std::string start = spelt(target) + ": int = ";
    if (a > unknown && recipe_.has_sums && below(2) == 0)
      add(node,
          {Kind::sum, target, {a, b}, fmt::format("{}add {} {};", start, spelt(a), spelt(b))});
    else
      add(node,
          {Kind::copy, target, {a}, start + (a < unknown ? "const " : "id ") + spelt(a) + ";"});
  }

  void add_bril_exit(std::size_t node, Variable condition, Variable used) {
    const std::vector<std::size_t>& next = code_.nodes[node].successors;
    if (next.empty()) return add(node, {Kind::other, unknown, {used}, "ret " + spelt(used) + ";"});
    if (next.size() == 1) return add(node, {.text = fmt::format("jmp .b{};", next[0])});
    add(node, {.target = condition,
               .uses = {used, unknown + 1},
               .text = fmt::format("{}: bool = lt {} v0;", spelt(condition), spelt(used))});
    add(node, {.uses = {condition},
               .text = fmt::format("br {} .b{} .b{};", spelt(condition), next[0], next[1])});
  }

  /// The targets are drawn first, since it is a fault to use a variable that nothing assigns.
  /// `v0` is no target, so that no condition is constant.
  void write_bril() {
    Pool all = {unknown + 2};
    Pool assigned = {unknown + 1, unknown + 2};
    while (all.size() < recipe_.variables) all.push_back(fresh());
    std::vector<Pool> targets(code_.nodes.size());
    for (std::size_t node = 1; node < targets.size(); ++node)
      for (std::size_t count = block_length(); count > 0; --count)
        targets[node].push_back(assigned.emplace_back(any_of(all)));
    const Variable condition = fresh();
    for (std::size_t node = 1; node < targets.size(); ++node) {
      for (const Variable target : targets[node]) add_bril_assignment(node, target, assigned);
      add_bril_exit(node, condition, any_of(assigned));
    }
  }

  /// The literals, and the values that are defined on every way to the node's end.
  [[nodiscard]] Pool values_at(std::size_t node) const {
    Pool pool = {0, 1, 2};
    for (std::size_t other = 0; other < values_.size(); ++other)
      if (other == node || other == 0 || code_.dominates(other, node))
        pool.insert(pool.end(), values_[other].begin(), values_[other].end());
    return pool;
  }

  void add_llvm_instruction(std::size_t node, const Pool& cells, Pool& pool) {
    const Variable a = below(3) == 0 ? below(unknown) : any_of(pool);
    const Variable b = any_of(pool);
    const Variable cell = any_of(cells);
    const std::size_t choice = below(recipe_.has_sums ? 3 : 2);
    if (choice == 0) {
      const std::string text = fmt::format("store i64 {}, i64* {}", spelt(a), spelt(cell));
      return add(node, {Kind::copy, cell, {a}, text, 0, cell});
    }
    const Variable target = values_[node].emplace_back(pool.emplace_back(fresh()));
    const std::string start = spelt(target) + " = ";
    if (choice == 1)
      add(node, {Kind::copy, target, {cell}, start + "load i64, i64* " + spelt(cell), 0, cell});
    else
      add(node, {Kind::sum, target, {a, b}, start + "add i64 " + spelt(a) + ", " + spelt(b)});
  }

  void add_llvm_exit(std::size_t node, Variable used) {
    const std::vector<std::size_t>& next = code_.nodes[node].successors;
    if (next.empty()) return add(node, {Kind::other, unknown, {used}, "ret i64 " + spelt(used)});
    if (next.size() == 1) return add(node, {.text = fmt::format("br label %b{}", next[0])});
    add(node, {.uses = {used},
               .text = fmt::format("switch i64 {}, label %b{} [ i64 0, label %b{} ]", spelt(used),
                                   next[0], next[1])});
  }

  void complete_phi(const Node& node, Statement& phi) {
    Strings entries;
    for (const std::size_t from : node.predecessors) {
      phi.uses.push_back(any_of(values_at(from)));
      entries.push_back(fmt::format("[ {}, %b{} ]", spelt(phi.uses.back()), from));
    }
    phi.text = spelt(phi.target) + " = phi i64 " + entries[0];
    for (std::size_t i = 1; i < entries.size(); ++i) phi.text += ", " + entries[i];
  }

  void write_llvm() {
    code_.has_ssa = true;
    values_.resize(code_.nodes.size());
    values_[0] = {unknown + 1, unknown + 2};
    Pool cells;
    while (cells.size() < recipe_.variables) {
      const Variable cell = cells.emplace_back(fresh());
      add(1, {Kind::other, cell, {}, spelt(cell) + " = alloca i64"});
    }
    for (std::size_t node = 1; node < values_.size(); ++node) {
      if (node > 1 && !code_.nodes[node].predecessors.empty())
        for (std::size_t count = below(3); count > 0; --count)
          add(node, {Kind::phi, values_[node].emplace_back(fresh())});
      Pool pool = values_at(node);
      for (std::size_t count = block_length(); count > 0; --count)
        add_llvm_instruction(node, cells, pool);
      add_llvm_exit(node, any_of(pool));
    }
    for (Node& node : code_.nodes)
      for (Statement& statement : node.statements)
        if (statement.kind == Kind::phi) complete_phi(node, statement);
  }

  const Recipe& recipe_;
  std::mt19937 random_;
  Code code_;
  std::vector<Pool> values_;  // that each node defines
};

}  // namespace

std::set<std::size_t> Code::reached(std::size_t start, std::size_t avoided) const {
  std::set<std::size_t> seen;
  for (std::vector<std::size_t> pending{start}; !pending.empty();) {
    const std::size_t node = pending.back();
    pending.pop_back();
    if (node != avoided && seen.insert(node).second)
      pending.insert(pending.end(), nodes[node].successors.begin(), nodes[node].successors.end());
  }
  return seen;
}

bool Code::dominates(std::size_t a, std::size_t b) const {
  return !reached(0, a).contains(b) && reached(0).contains(b);
}

bool Code::post_dominates(std::size_t a, std::size_t b) const {
  return std::ranges::none_of(reached(b, a),
                              [&](std::size_t node) { return nodes[node].successors.empty(); });
}

File::File(const Recipe& recipe) {
  const bool is_bril = recipe.language == "bril";
  std::size_t line = 0;
  const auto add_line = [&](const std::string& content) {
    text += content + "\n";
    return ++line;
  };
  for (unsigned seed = 0; seed < recipe.functions; ++seed) {
    Code& code = functions.emplace_back(Author(recipe, seed).write());
    add_line(is_bril ? "@" + code.name + "(v0: int, v1: int): int {"
                     : "define i64 @" + code.name + "(i64 %v0, i64 %v1) {");
    for (std::size_t node = 1; node < code.nodes.size(); ++node) {
      add_line(fmt::format("{}b{}:", is_bril ? "." : "", node));
      for (Statement& each : code.nodes[node].statements) each.line = add_line("  " + each.text);
    }
    add_line("}");
  }
}

}  // namespace graph::test::random_code
