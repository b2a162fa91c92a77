#include "output/text/diff_json.h"

#include "output/model/changed_code.h"
#include "output/text/json.h"

namespace graph {
namespace {

void put_place(Json& json, const Origin& origin, Span place) {
  json.key("file").string(origin.file);
  json.key("line").number(origin.line_of(place));
}

class DifferenceRows {
 public:
  DifferenceRows(const Difference& difference, const DiffRows& rows, std::string& out)
      : difference_(difference), rows_(rows), out_(out) {}

  void write_function(Change change) {
    const Function& function = difference_.side_of(change).function;
    row("function", change, function.mention.span, [&](Json& json) {
      json.key("blocks").number(function.blocks.size());
      json.key("instructions").number(function.instructions.size());
      if (change != Change::changed) return;
      json.key("added").number(difference_.count(Change::added));
      json.key("removed").number(difference_.count(Change::removed));
      if (const Name was = difference_.before.function.mention.name; was != function.mention.name)
        json.key("old_function").string(was.str());
    });
  }

  void write_parts() {
    ChangedCode code(difference_);
    if (difference_.header_differs) {
      const ShownChange shown = code.header();
      for (const Change side : {Change::removed, Change::added})
        code_row("header", side, difference_.side_of(side).function.header, shown.side(side));
    }
    for (const Difference::Declaration indices : difference_.declarations)
      write_declaration(indices, code.declaration(indices));
    for (const Difference::Block& block : difference_.blocks)
      if (block.change != Change::none) write_block(block, code.lines_of(block));
  }

 private:
  using Fate = Difference::Line::Fate;

  void row(std::string_view part, Change change, Span place, std::invocable<Json&> auto more) {
    json_line(out_, [&](Json& json) {
      put_place(json, rows_.side_of(change), place);
      json.key("function").string(difference_.side_of(change).function.mention.name.str());
      json.key("change").string(name_of(change));
      json.key("part").string(part);
      more(json);
    });
  }

  [[nodiscard]] std::string block_name(const Difference::Block& block) const {
    return block.change == Change::removed ? difference_.before.name_of(block.old_id)
                                           : difference_.after.name_of(block.new_id);
  }

  void code_row(std::string_view part, Change change, Span code, const ShownCode& shown,
                const Difference::Block* block = nullptr, Fate fate = Fate::plain) {
    row(part, change, code, [&](Json& json) {
      if (block != nullptr) json.key("block").string(block_name(*block));
      json.key("text").string(difference_.side_of(change).module.one_line(code));
      json.key("shown").string(on_one_line(shown));
      if (fate == Fate::moved) json.key("moved").boolean(true);
      if (fate == Fate::unknown) json.key("doubtful").boolean(true);
    });
  }

  void write_declaration(Difference::Declaration indices, const ShownChange& shown) {
    for (const Change side : {Change::removed, Change::added}) {
      const std::size_t index = side == Change::removed ? indices.old_index : indices.new_index;
      if (index != Difference::Declaration::none)
        code_row("declaration", side,
                 (*difference_.side_of(side).function.declarations)[index].span, shown.side(side));
    }
  }

  void write_edge(const Difference::Block& block, const Difference::Edge& edge) {
    const Listing& side = difference_.side_of(edge.change);
    const Successor& successor = side.function.successors[edge.id];
    const BlockId from = edge.change == Change::removed ? block.old_id : block.new_id;
    const Span place =
        successor.is_next ? side.function.blocks[from].label.span : successor.target.span;
    row("edge", edge.change, place, [&](Json& json) {
      json.key("block").string(block_name(block));
      json.key("target").string(side.name_of_target(edge.id));
      json.key("kind").string(name_of(successor.kind));
      if (successor.kind == EdgeKind::switch_case)
        json.key("value").string(side.module.one_line(successor.case_value));
    });
  }

  void write_block(const Difference::Block& block, const std::vector<ShownCode>& shown) {
    const BlockId id = block.change == Change::removed ? block.old_id : block.new_id;
    const Span label = difference_.side_of(block.change).function.blocks[id].label.span;
    row("block", block.change, label, [&](Json& json) {
      json.key("block").string(block_name(block));
      if (block.change == Change::changed)
        json.key("old_block").string(difference_.before.name_of(block.old_id));
    });
    for (std::size_t i = 0; i < block.lines.size(); ++i)
      if (const Difference::Line& line = block.lines[i]; line.change != Change::none)
        code_row("instruction", line.change,
                 difference_.side_of(line.change).function.instructions[line.id].span, shown[i],
                 &block, line.fate);
    for (const Difference::Edge& edge : block.edges)
      if (edge.change != Change::none) write_edge(block, edge);
  }

  const Difference& difference_;
  const DiffRows& rows_;
  std::string& out_;
};

std::string_view part_of(EntityKind kind) {
  using enum EntityKind;
  return kind == global || kind == type || kind == declaration ? name_of(kind) : "module";
}

void put_definition(Json& json, const std::string& prefix, const ModuleListing& side, EntityId id,
                    const ShownCode& shown) {
  json.key(prefix + "text").string(side.reader.module().one_line(side.entity(id).span));
  json.key(prefix + "shown").string(on_one_line(shown));
}

}  // namespace

void write_difference_json(const Difference& difference, Change change, const DiffRows& rows,
                           std::string& out) {
  DifferenceRows writer(difference, rows, out);
  writer.write_function(change);
  if (change == Change::changed && !rows.is_summary) writer.write_parts();
}

void write_entity_change_json(const ModuleDifference& difference,
                              const ModuleDifference::EntityChange& change, const DiffRows& rows,
                              std::string& out) {
  const ModuleListing& side = difference.side_of(change.change);
  const Entity& entity = side.entity(change.id());
  json_line(out, [&](Json& json) {
    put_place(json, rows.side_of(change.change), entity.span);
    json.key("function").null();
    json.key("change").string(name_of(change.change));
    json.key("part").string(part_of(entity.kind));
    json.key("name").string(entity.mention.name.str());
    const ModuleDifference::Users users = difference.users_of(change);
    json.key("used_by").array([&] {
      for (const Name user : users.names) json.string(user.str());
    });
    if (!users.is_complete) json.key("used_by_is_partial").boolean(true);
    if (rows.is_summary) return;
    StringPool pool;
    const ShownChange shown = show_change(difference, change, pool);
    put_definition(json, "", side, change.id(), shown.side(change.change));
    if (change.change == Change::changed)
      put_definition(json, "old_", difference.before, change.old_id, shown.before);
  });
}

}  // namespace graph
