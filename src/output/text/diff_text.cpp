#include "output/text/diff_text.h"

#include <fmt/core.h>

#include <algorithm>

#include "output/model/cfg_picture.h"
#include "output/model/changed_code.h"
#include "output/model/entity_words.h"
#include "support/demangle.h"

namespace graph {
namespace {

/// Writes lines that start with the sign of a change.
struct SignedLines {
  void put(Change change, std::size_t depth, std::string_view text) const {
    put(sign_of(change), change, depth, text);
  }

  /// `change` gives the colour.
  void put(char sign, Change change, std::size_t depth, std::string_view text) const {
    constexpr std::array colours = {"", "\033[32m", "\033[31m", "\033[1m"};
    const bool is_coloured = style.has_colour && change != Change::none;
    out += fmt::format("{}{} {}{}{}\n",
                       is_coloured ? colours[static_cast<std::size_t>(change)] : "", sign,
                       std::string(2 * depth, ' '), printable(text), is_coloured ? "\033[0m" : "");
  }

  void put_both(const ShownChange& shown) const {
    for (const Change side : {Change::removed, Change::added})
      if (!shown.side(side).empty()) put(side, 1, on_one_line(shown.side(side)));
  }

  DiffStyle style;
  std::string& out;
};

std::string from_to(std::size_t before, std::size_t after, std::string_view noun) {
  return (before == after ? "" : fmt::format("{} -> ", before)) + counted(after, noun);
}

std::string headline_of(const Difference& difference, Change change) {
  const Function& function = difference.side_of(change).function;
  const Function& was = change == Change::changed ? difference.before.function : function;
  return fmt::format("{} function {}: {}, {}", name_of(change),
                     demangle(function.mention.name.str()),
                     from_to(was.blocks.size(), function.blocks.size(), "block"),
                     from_to(was.instructions.size(), function.instructions.size(), "instruction"));
}

class DifferenceText {
 public:
  DifferenceText(const Difference& difference, SignedLines out)
      : difference_(difference), code_(difference), out_(out) {}

  void write() {
    if (difference_.header_differs) out_.put_both(code_.header());
    for (const Difference::Declaration declaration : difference_.declarations)
      out_.put_both(code_.declaration(declaration));
    for (const Difference::Block& block : difference_.blocks)
      if (block.change != Change::none) write_block(block);
  }

 private:
  void write_changed_line(const Difference::Line& line, const std::string& code) const {
    using enum Difference::Line::Fate;
    const bool is_old = line.change == Change::removed;
    if (line.fate == unknown)
      out_.put('?', Change::none, 2, code);
    else if (line.fate != moved)
      out_.put(line.change, 2, code);
    else if (out_.style.signs_moves)
      out_.put(is_old ? '<' : '>', Change::none, 2, code);
    else
      out_.put(line.change, 2, code + (is_old ? "  ; moved away" : "  ; moved here"));
  }

  void write_lines(const Difference::Block& block) {
    constexpr std::size_t context = 2;
    const auto differs = [](const Difference::Line& line) { return line.change != Change::none; };
    const std::span<const Difference::Line> lines = block.lines;
    const std::vector<ShownCode> shown = code_.lines_of(block);
    const Listing& after = difference_.after;
    bool has_skipped = false;
    bool has_shown = false;
    for (std::size_t i = 0; i < lines.size(); ++i) {
      const auto near =
          lines.first(std::min(lines.size(), i + context + 1)).subspan(i - std::min(i, context));
      if (std::none_of(near.begin(), near.end(), differs)) {
        has_skipped = has_shown;
        continue;
      }
      if (std::exchange(has_skipped, false)) out_.put(Change::none, 2, "...");
      if (differs(lines[i]))
        write_changed_line(lines[i], on_one_line(shown[i]));
      else
        out_.put(Change::none, 2,
                 after.module.one_line(after.function.instructions[lines[i].id].span));
      has_shown = true;
    }
  }

  [[nodiscard]] std::string title_of(const Difference::Block& block) const {
    if (block.change == Change::removed) return code_.name_of_old(block.old_id);
    std::string name = difference_.after.name_of(block.new_id);
    if (block.change == Change::added || difference_.before.name_of(block.old_id) == name)
      return name;
    return fmt::format("{} (was {})", name, difference_.before.name_of(block.old_id));
  }

  void write_block(const Difference::Block& block) {
    out_.put(block.change, 1, "block " + title_of(block));
    write_lines(block);
    for (const Change change : {Change::removed, Change::added})
      for (const Difference::Edge& edge : block.edges)
        if (edge.change == change) write_edge(edge);
  }

  void write_edge(const Difference::Edge& edge) {
    const Listing& side = difference_.side_of(edge.change);
    const BlockId target = side.targets[edge.id];
    const bool is_old = edge.change == Change::removed && target != no_id<BlockId>;
    StringPool pool;
    const std::string_view caption =
        caption_of(side.module, side.function.successors[edge.id], pool);
    out_.put(edge.change, 2,
             "edge to " + (is_old ? code_.name_of_old(target) : side.name_of_target(edge.id)) +
                 (caption.empty() ? "" : fmt::format(" ({})", caption)));
  }

  const Difference& difference_;
  ChangedCode code_;
  SignedLines out_;
};

}  // namespace

void write_difference(const Difference& difference, Change change, DiffStyle style,
                      std::string& out) {
  const SignedLines lines{style, out};
  std::string headline = headline_of(difference, change);
  if (change == Change::changed && style.is_summary)
    headline += fmt::format("; +{} -{}", difference.count(Change::added),
                            difference.count(Change::removed));
  lines.put(change, 0, headline);
  if (change == Change::changed && !style.is_summary) DifferenceText(difference, lines).write();
}

void write_entity_change(const ModuleDifference& difference,
                         const ModuleDifference::EntityChange& change, DiffStyle style,
                         std::string& out) {
  const SignedLines lines{style, out};
  const std::string users = describe(difference.users_of(change));
  lines.put(change.change, 0,
            fmt::format("{} {}{}{}", name_of(change.change), title_of(difference, change),
                        users.empty() ? "" : ": ", users));
  StringPool pool;
  if (!style.is_summary) lines.put_both(show_change(difference, change, pool));
}

}  // namespace graph
