#include "llvm/remarks.h"

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <numeric>
#include <unordered_map>

#include "llvm/metadata_nodes.h"
#include "llvm/notation.h"
#include "llvm/syntax/skim.h"

namespace graph::llvm {
namespace {

/// Any number of instructions may name one location, so what is read for each has to be short.
constexpr std::size_t longest_location = 2048;

/// A weight is unsigned and may have any width, but LLVM prints it with a sign. The result is NaN
/// for a constant that is no plain number.
double weight_of(const NodeOperand& operand) {
  if (operand.value == "true") return 1;
  if (operand.value == "false" || operand.value == "zeroinitializer") return 0;
  const std::string number(operand.value.substr(operand.value.starts_with("u0x") ? 1 : 0));
  char* end = nullptr;
  const double weight = std::strtod(number.c_str(), &end);
  if (number.empty() || *end != '\0') return NAN;
  return weight < 0 ? weight + std::exp2(integer_type(operand.head).key) : weight;
}

/// Nothing if the weights add up to 0, or if one of them makes no sense.
std::vector<double> as_shares(std::vector<double> weights) {
  const double total = std::accumulate(weights.begin(), weights.end(), 0.0);
  if (!std::isnormal(total) || *std::min_element(weights.begin(), weights.end()) < 0) return {};
  for (double& weight : weights) weight /= total;
  return weights;
}

class RemarkFinder {
 public:
  explicit RemarkFinder(Draft& draft)
      : text_(draft.module.text),
        pool_(draft.module.strings),
        contents_(draft.module.contents),
        nodes_(draft) {}

  void visit(Function& function) {
    for (const Block& block : function.blocks) {
      for (const InstructionId id : block.instructions) {
        const Offset end = function.instructions[id].span.end;
        if (const SourcePlace place = place_of(short_node(nodes_.attachment(end, "!dbg")));
            place.line > 0)
          function.set_place(id, place);
        if (function.instructions[id].is_call)
          hash_operands(slice(text_, function.instructions[id].span));
        if (id == block.instructions.back() && block.successors.size() > 1)
          weigh(nodes_.attachment(end, "!prof"), block, function);
      }
    }
  }

 private:
  [[nodiscard]] NodeOperands node(std::string_view reference) const {
    return operands_of(nodes_.resolve(reference));
  }

  [[nodiscard]] NodeOperands short_node(std::string_view reference) const {
    return operands_of(nodes_.resolve(reference).substr(0, longest_location));
  }

  /// A node that a call takes may say what it does, as the name of a register does.
  void hash_operands(std::string_view call) {
    constexpr std::string_view type = "metadata";
    for (std::size_t at = 0; (at = call.find(type)) != std::string_view::npos;) {
      call.remove_prefix(skip_trivia(call, static_cast<Offset>(at + type.size())));
      if (!call.starts_with('!')) continue;
      const std::string_view id = call.substr(0, end_of_name(call, 1));
      if (!is_node_number(id) || contents_.contains(id)) continue;
      std::string plain;
      for (const auto& [head, value] : node(id))
        plain += fmt::format("{} {},", head, is_node_number(value) ? "!" : value);
      contents_[id] = std::hash<std::string>{}(plain);
    }
  }

  std::string_view unquote(std::string_view value) {
    return parse_name(quoted_part(value), pool_).text();
  }

  /// Before 3.7 a scope was a bare list, in which the file is the node that ends in its name and
  /// its folder.
  std::string_view file_in_old_scope(const NodeOperands& scope) {
    constexpr std::uint32_t file_tag = 0x29;
    for (const NodeOperand& operand : scope) {
      const NodeOperands file = short_node(operand.value);
      if (file.size() == 2 && !quoted_part(file[0].value).empty() &&
          !quoted_part(file[1].value).empty())
        return unquote(file[0].value);
      if (file.size() > 2 && (leading_number(file[0].value) & 0xFFFFU) == file_tag)
        return unquote(file[1].value);
    }
    return {};
  }

  /// With -gembed-source a file's node holds all its text, so it is read only once.
  std::string_view name_of_file(std::string_view file) {
    const auto [entry, is_new] = file_names_.try_emplace(file);
    if (is_new) entry->second = unquote(field(node(file), "filename:"));
    return entry->second;
  }

  std::string_view file_of(std::string_view scope) {
    const auto [entry, is_new] = files_.try_emplace(scope);
    if (!is_new) return entry->second;
    const NodeOperands operands = node(scope);
    const std::string_view file = field(operands, "file:");
    return entry->second = file.empty() ? file_in_old_scope(operands) : name_of_file(file);
  }

  SourcePlace place_of(const NodeOperands& location) {
    if (location.size() > 2 && location[0].head == "i32")
      return {file_of(location[2].value), leading_number(location[0].value),
              leading_number(location[1].value)};
    return {file_of(field(location, "scope:")), leading_number(field(location, "line:")),
            leading_number(field(location, "column:"))};
  }

  std::vector<double> weights_in(const NodeOperands& profile) {
    std::vector<double> weights;
    if (profile.empty() || unquote(profile[0].value) != "branch_weights") return weights;
    for (const NodeOperand& operand : profile)
      if (operand.head.starts_with('i')) weights.push_back(weight_of(operand));
    return weights;
  }

  /// Any number of branches may name one long node, so it is read only once.
  void weigh(std::string_view reference, const Block& block, Function& function) {
    const std::string_view profile = nodes_.resolve(reference);
    const auto [entry, is_new] = shares_.try_emplace(profile.data());
    if (is_new) entry->second = as_shares(weights_in(operands_of(profile)));
    if (entry->second.size() != block.successors.size()) return;
    auto share = entry->second.begin();
    for (const SuccessorId id : block.successors)
      function.successors[id].share = static_cast<float>(*share++);
  }

  std::string_view text_;
  StringPool& pool_;
  std::unordered_map<std::string_view, std::size_t>& contents_;
  MetadataNodes nodes_;
  std::unordered_map<std::string_view, std::string_view> files_;       // by scope
  std::unordered_map<std::string_view, std::string_view> file_names_;  // by the file's node
  std::unordered_map<const char*, std::vector<double>> shares_;        // by where the node starts
};

}  // namespace

void add_remarks(Draft& draft) {
  RemarkFinder finder(draft);
  for (Function& function : draft.module.functions) finder.visit(function);
}

}  // namespace graph::llvm
