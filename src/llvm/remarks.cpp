#include "llvm/remarks.h"

#include <numeric>
#include <unordered_map>

#include "ast/name_table.h"
#include "llvm/notation.h"
#include "llvm/skim.h"
#include "support/source.h"

namespace graph::llvm {
namespace {

/// A node's operands, each less the `metadata` that old releases put before it.
using Items = std::vector<std::string_view>;

/// Any number of instructions may name one node, so what is read for each has to be short.
constexpr std::size_t longest_location = 2048;
constexpr std::size_t longest_weight = 64;
constexpr std::size_t any_length = max_source_bytes;

/// Nothing for a node of more than `longest` bytes.
Items split_node(std::string_view text, Offset from, std::size_t longest) {
  text = text.substr(0, from + longest);
  const std::size_t opener = text.find_first_of("({\r\n", from);
  if (opener == std::string_view::npos || is_line_end(text[opener])) return {};
  const auto [stop, closed] = skim_brackets(text, static_cast<Offset>(opener));
  if (!closed) return {};
  text = text.substr(0, stop);
  Items items;
  for (auto at = static_cast<Offset>(opener); at < text.size();) {
    const Offset begin = skip_trivia(text, at + 1);
    for (at = begin; at < text.size() && text[at] != ',';)
      at = text[at] == '"' ? end_of_word(text, at) : at + 1;
    items.push_back(slice(text, {begin, at}));
    if (items.back().starts_with("metadata ")) items.back().remove_prefix(sizeof "metadata");
  }
  return items;
}

std::string_view last_word(std::string_view item) { return item.substr(item.rfind(' ') + 1); }

std::string_view field(const Items& items, std::string_view key) {
  for (const std::string_view item : items)
    if (item.starts_with(key))
      return item.substr(skip_trivia(item, static_cast<Offset>(key.size())));
  return {};
}

class RemarkFinder {
 public:
  explicit RemarkFinder(Draft& draft)
      : text_(draft.module.text),
        pool_(draft.module.strings),
        contents_(draft.module.contents),
        definitions_(draft.metadata_definitions.size()) {
    for (const Mention& node : draft.metadata_definitions)
      definitions_.add(node.name, node.span.end);
  }

  void visit(Function& function) {
    for (const Block& block : function.blocks) {
      for (const InstructionId id : block.instructions) {
        const Offset end = function.instructions[id].span.end;
        if (const SourcePlace place = place_of(node(attachment(end, "!dbg"), longest_location));
            place.line > 0)
          function.set_place(id, place);
        if (function.instructions[id].is_call)
          hash_operands(slice(text_, function.instructions[id].span));
        if (id == block.instructions.back() && block.successors.size() > 1)
          weigh(node(attachment(end, "!prof"), longest_weight * (block.successors.size() + 2)),
                block, function);
      }
    }
  }

 private:
  /// `reference` starts with a node's number, or with the node itself.
  [[nodiscard]] Items node(std::string_view reference, std::size_t longest = any_length) const {
    if (reference.size() < 2 || reference[0] != '!' || reference[1] == '"') return {};
    if (!is_digit(reference[1])) return split_node(reference, 0, longest);
    const Offset body = definitions_.find(Name(leading_number(reference.substr(1, 10))));
    return body == no_id<Offset> ? Items() : split_node(text_, body, longest);
  }

  /// The text from the value of an attachment on; empty if there is none of that kind.
  [[nodiscard]] std::string_view attachment(Offset at, std::string_view kind) const {
    while (text_.substr(at = skip_trivia(text_, at)).starts_with(',')) {
      const Offset name = skip_trivia(text_, at + 1);
      if (!text_.substr(name).starts_with('!')) break;
      const Offset name_end = end_of_name(text_, name + 1);
      const Offset value = skip_trivia(text_, name_end);
      if (!text_.substr(value).starts_with('!')) break;
      if (slice(text_, {name, name_end}) == kind) return text_.substr(value);
      at = end_of_name(text_, value + 1);
      if (at < text_.size() && (text_[at] == '{' || text_[at] == '('))
        at = std::min(skim_brackets(text_, at).stop + 1, static_cast<Offset>(text_.size()));
    }
    return {};
  }

  /// A node that a call takes may say what it does, as the name of a register does.
  void hash_operands(std::string_view call) {
    constexpr std::string_view start = "metadata !";
    for (std::size_t at = 0; (at = call.find(start)) != std::string_view::npos;) {
      call.remove_prefix(at + start.size() - 1);
      const std::string_view id = call.substr(0, end_of_name(call, 1));
      if (!is_number(id.substr(1)) || contents_.contains(id)) continue;
      std::string plain;
      for (const std::string_view item : node(id))
        plain.append(item.starts_with('!') && is_number(item.substr(1)) ? "!" : item).append(",");
      contents_[id] = std::hash<std::string>{}(plain);
    }
  }

  std::string_view unquote(std::string_view string) {
    if (string.starts_with('!')) string.remove_prefix(1);
    return string.starts_with('"') && string.size() > 1 ? parse_name(string, pool_).text() : "";
  }

  /// Before 3.7 a scope was a bare list, in which the file is the node that ends in its name and
  /// its folder.
  std::string_view file_in_old_scope(const Items& scope) {
    constexpr std::uint32_t file_tag = 0x29;
    for (const std::string_view item : scope) {
      const Items file = node(item, longest_location);
      if (file.size() == 2 && file[0].starts_with("!\"") && file[1].starts_with("!\""))
        return unquote(file[0]);
      if (file.size() > 2 && (leading_number(last_word(file[0])) & 0xFFFFU) == file_tag)
        return unquote(file[1]);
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
    const Items items = node(scope);
    const std::string_view file = field(items, "file:");
    return entry->second = file.empty() ? file_in_old_scope(items) : name_of_file(file);
  }

  SourcePlace place_of(const Items& location) {
    if (location.size() > 2 && location[0].starts_with("i32 "))
      return {file_of(location[2]), leading_number(last_word(location[0])),
              leading_number(last_word(location[1]))};
    return {file_of(field(location, "scope:")), leading_number(field(location, "line:")),
            leading_number(field(location, "column:"))};
  }

  static void weigh(const Items& profile, const Block& block, Function& function) {
    if (profile.empty() || profile[0] != R"(!"branch_weights")") return;
    std::vector<double> weights;
    for (const std::string_view item : profile) {
      if (!item.starts_with('i')) continue;
      // A weight is unsigned, but is printed with a sign.
      const std::string_view digits = last_word(item);
      weights.push_back(digits.starts_with('-') ? 0U - leading_number(digits.substr(1))
                                                : leading_number(digits));
    }
    const double total = std::accumulate(weights.begin(), weights.end(), 0.0);
    if (weights.size() != block.successors.size() || total == 0) return;
    auto weight = weights.begin();
    for (const SuccessorId id : block.successors)
      function.successors[id].share = static_cast<float>(*weight++ / total);
  }

  std::string_view text_;
  StringPool& pool_;
  std::unordered_map<std::string_view, std::size_t>& contents_;
  NameTable<Offset> definitions_;
  std::unordered_map<std::string_view, std::string_view> files_;       // by scope
  std::unordered_map<std::string_view, std::string_view> file_names_;  // by the file's node
};

}  // namespace

void add_remarks(Draft& draft) {
  RemarkFinder finder(draft);
  for (Function& function : draft.module.functions) finder.visit(function);
}

}  // namespace graph::llvm
