#include "passes/diff/declarations.h"

#include <set>
#include <unordered_map>

#include "passes/diff/align.h"

namespace graph {
namespace {

constexpr std::size_t none = Difference::Declaration::none;

/// The index of each value's declaration, or `none`.
IdVector<ValueId, std::size_t> declarations_of_values(const Listing& listing) {
  std::unordered_map<Name, std::size_t> by_name;
  for (std::size_t i = 0; i < listing.declarations.size(); ++i)
    for (const Name value : (*listing.function.declarations)[i].values) by_name.emplace(value, i);
  IdVector<ValueId, std::size_t> indices;
  for (const Listing::Value& value : listing.values) {
    const auto found = by_name.find(value.name);
    indices.add(found == by_name.end() ? none : found->second);
  }
  return indices;
}

class DeclarationComparer {
 public:
  explicit DeclarationComparer(Difference& difference)
      : difference_(difference), old_(difference.before), new_(difference.after) {}

  void run() {
    pair_by_values();
    pair_by([](const Side& side, std::size_t i) { return side.listing.declarations[i]; });
    pair_by([](const Side& side, std::size_t i) { return Hash{side.at(i).mention.name.hash()}; });
    for (const std::size_t i : old_.unpaired()) difference_.declarations.push_back({i, none});
    for (const std::size_t j : new_.unpaired()) difference_.declarations.push_back({none, j});
  }

 private:
  struct Side {
    explicit Side(const Listing& its) : listing(its), is_paired(its.declarations.size()) {}

    [[nodiscard]] const Declaration& at(std::size_t index) const {
      return (*listing.function.declarations)[index];
    }

    /// A temporary comes and goes with its instruction, and an ignored attribute has shape 0.
    [[nodiscard]] std::vector<std::size_t> unpaired() const {
      std::vector<std::size_t> indices;
      for (std::size_t i = 0; i < is_paired.size(); ++i)
        if (!is_paired[i] && !at(i).is_temporary && listing.declarations[i] != 0)
          indices.push_back(i);
      return indices;
    }

    const Listing& listing;
    std::vector<bool> is_paired;
  };

  void join(std::size_t i, std::size_t j) {
    old_.is_paired[i] = new_.is_paired[j] = true;
    if (old_.listing.declarations[i] != new_.listing.declarations[j] &&
        reported_.emplace(i, j).second)
      difference_.declarations.push_back({i, j});
  }

  void pair_by_values() {
    const auto olds = declarations_of_values(old_.listing);
    const auto news = declarations_of_values(new_.listing);
    for (const ValueId id : olds.ids())
      if (const ValueId partner = difference_.new_value_of[id];
          partner != no_id<ValueId> && olds[id] != none && news[partner] != none)
        join(olds[id], news[partner]);
  }

  void pair_by(Hash (*key_of)(const Side&, std::size_t)) {
    const auto keys_of = [&](const Side& side, const std::vector<std::size_t>& indices) {
      std::vector<Hash> keys;
      keys.reserve(indices.size());
      for (const std::size_t index : indices) keys.push_back(key_of(side, index));
      return keys;
    };
    const std::vector<std::size_t> olds = old_.unpaired();
    const std::vector<std::size_t> news = new_.unpaired();
    for (const auto& [i, j] : equal_in_order(keys_of(old_, olds), keys_of(new_, news)))
      join(olds[i], news[j]);
  }

  Difference& difference_;
  Side old_;
  Side new_;
  std::set<std::pair<std::size_t, std::size_t>> reported_;
};

}  // namespace

void compare_declarations(Difference& difference) {
  if (!difference.before.declarations.empty() || !difference.after.declarations.empty())
    DeclarationComparer(difference).run();
}

}  // namespace graph
