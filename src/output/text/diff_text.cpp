#include "output/text/diff_text.h"

#include <fmt/core.h>

#include <algorithm>

#include "output/model/cfg_picture.h"
#include "output/text/json.h"
#include "support/demangle.h"

namespace graph {
namespace {

std::string block_name(const Listing& listing, BlockId id) {
  return listing.function.blocks[id].label.name.str();
}

std::string block_name(const Difference& difference, const Difference::Block& block) {
  return block.change == Change::removed ? block_name(difference.before, block.old_id)
                                         : block_name(difference.after, block.new_id);
}

std::string target_name(const Listing& listing, SuccessorId id) {
  return listing.targets[id] == no_id<BlockId> ? listing.function.successors[id].target.name.str()
                                               : block_name(listing, listing.targets[id]);
}

class DifferenceText {
 public:
  DifferenceText(const Difference& difference, bool colour, std::string& out)
      : difference_(difference), colour_(colour), out_(out) {}

  void write(Change change) {
    const Function& function = difference_.side_of(change).function;
    const Function& was = change == Change::changed ? difference_.before.function : function;
    put(change, 0,
        fmt::format("{} function {}: {}, {}", name_of(change),
                    demangle(function.mention.name.str()),
                    from_to(was.blocks.size(), function.blocks.size(), "block"),
                    from_to(was.instructions.size(), function.instructions.size(), "instruction")));
    if (change != Change::changed) return;
    for (const Change side : {Change::removed, Change::added})
      if (const Listing& listing = difference_.side_of(side); difference_.header_differs)
        put(side, 1, listing.module.one_line(listing.function.header));
    for (const Difference::Block& block : difference_.blocks)
      if (block.change != Change::none) write_block(block);
  }

 private:
  static std::string from_to(std::size_t before, std::size_t after, std::string_view noun) {
    return (before == after ? "" : fmt::format("{} -> ", before)) + counted(after, noun);
  }

  void put(Change change, std::size_t depth, std::string_view text) {
    constexpr std::array colours = {"", "\033[32m", "\033[31m", "\033[1m"};
    const bool is_coloured = colour_ && change != Change::none;
    out_ +=
        fmt::format("{}{} {}{}{}\n", is_coloured ? colours[static_cast<std::size_t>(change)] : "",
                    sign_of(change), std::string(2 * depth, ' '), printable(text),
                    is_coloured ? "\033[0m" : "");
  }

  void write_lines(std::span<const Difference::Line> lines) {
    constexpr std::size_t context = 2;
    const auto differs = [](const Difference::Line& line) { return line.change != Change::none; };
    bool has_skipped = false;
    bool has_shown = false;
    for (std::size_t i = 0; i < lines.size(); ++i) {
      const auto near =
          lines.first(std::min(lines.size(), i + context + 1)).subspan(i - std::min(i, context));
      if (std::none_of(near.begin(), near.end(), differs)) {
        has_skipped = has_shown;
        continue;
      }
      if (std::exchange(has_skipped, false)) put(Change::none, 2, "...");
      const Listing& side = difference_.side_of(lines[i].change);
      put(lines[i].change, 2, side.module.one_line(side.function.instructions[lines[i].id].span));
      has_shown = true;
    }
  }

  void write_block(const Difference::Block& block) {
    std::string name = block_name(difference_, block);
    if (block.change == Change::changed && block_name(difference_.before, block.old_id) != name)
      name += " (was " + block_name(difference_.before, block.old_id) + ")";
    put(block.change, 1, "block " + name);
    write_lines(block.lines);
    for (const Change change : {Change::removed, Change::added})
      for (const Difference::Edge& edge : block.edges)
        if (edge.change == change) write_edge(edge);
  }

  void write_edge(const Difference::Edge& edge) {
    const Listing& side = difference_.side_of(edge.change);
    StringPool pool;
    const std::string_view caption =
        caption_of(side.module, side.function.successors[edge.id], pool);
    put(edge.change, 2,
        "edge to " + target_name(side, edge.id) +
            (caption.empty() ? "" : fmt::format(" ({})", caption)));
  }

  const Difference& difference_;
  bool colour_;
  std::string& out_;
};

class DifferenceRows {
 public:
  DifferenceRows(const Difference& difference, const Origin& before, const Origin& after,
                 std::string& out)
      : difference_(difference), before_(before), after_(after), out_(out) {}

  void write(Change change) {
    const Function& function = difference_.side_of(change).function;
    row("function", change, function.mention.span, [&](Json& json) {
      json.key("blocks").number(function.blocks.size());
      json.key("instructions").number(function.instructions.size());
    });
    if (change != Change::changed) return;
    for (const Change side : {Change::removed, Change::added})
      if (difference_.header_differs)
        text_row("header", side, difference_.side_of(side).function.header, nullptr);
    for (const Difference::Block& block : difference_.blocks)
      if (block.change != Change::none) write_block(block);
  }

 private:
  void row(std::string_view part, Change change, Span place, std::invocable<Json&> auto more) {
    const Origin& origin = change == Change::removed ? before_ : after_;
    json_line(out_, [&](Json& json) {
      json.key("file").string(origin.file);
      json.key("line").number(origin.line_of(place));
      json.key("function").string(difference_.side_of(change).function.mention.name.str());
      json.key("change").string(name_of(change));
      json.key("part").string(part);
      more(json);
    });
  }

  void text_row(std::string_view part, Change change, Span code, const Difference::Block* block) {
    row(part, change, code, [&](Json& json) {
      if (block != nullptr) json.key("block").string(block_name(difference_, *block));
      json.key("text").string(difference_.side_of(change).module.one_line(code));
    });
  }

  void write_edge(const Difference::Block& block, const Difference::Edge& edge) {
    const Listing& side = difference_.side_of(edge.change);
    const Successor& successor = side.function.successors[edge.id];
    const BlockId from = edge.change == Change::removed ? block.old_id : block.new_id;
    const Span place =
        successor.is_next ? side.function.blocks[from].label.span : successor.target.span;
    row("edge", edge.change, place, [&](Json& json) {
      json.key("block").string(block_name(difference_, block));
      json.key("target").string(target_name(side, edge.id));
      json.key("kind").string(name_of(successor.kind));
      if (successor.kind == EdgeKind::switch_case)
        json.key("value").string(side.module.one_line(successor.case_value));
    });
  }

  void write_block(const Difference::Block& block) {
    const BlockId id = block.change == Change::removed ? block.old_id : block.new_id;
    const Span label = difference_.side_of(block.change).function.blocks[id].label.span;
    row("block", block.change, label, [&](Json& json) {
      json.key("block").string(block_name(difference_, block));
      if (block.change == Change::changed)
        json.key("old_block").string(block_name(difference_.before, block.old_id));
    });
    for (const Difference::Line& line : block.lines)
      if (line.change != Change::none)
        text_row("instruction", line.change,
                 difference_.side_of(line.change).function.instructions[line.id].span, &block);
    for (const Difference::Edge& edge : block.edges)
      if (edge.change != Change::none) write_edge(block, edge);
  }

  const Difference& difference_;
  const Origin& before_;
  const Origin& after_;
  std::string& out_;
};

}  // namespace

void write_difference(const Difference& difference, Change change, bool colour, std::string& out) {
  DifferenceText(difference, colour, out).write(change);
}

void write_difference_json(const Difference& difference, Change change, const Origin& before,
                           const Origin& after, std::string& out) {
  DifferenceRows(difference, before, after, out).write(change);
}

}  // namespace graph
