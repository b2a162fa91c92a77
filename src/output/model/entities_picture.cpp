#include "output/model/entities_picture.h"

#include "output/model/changed_code.h"
#include "output/model/entity_words.h"

namespace graph {
namespace {

void add_lines(const ModuleDifference& difference, const ModuleDifference::EntityChange& change,
               Picture& picture) {
  using enum Picture::Line::Kind;
  const ShownChange shown = show_change(difference, change, picture.strings);
  const auto add = [&](Picture::Line::Kind kind, std::string text) {
    picture.lines.add({kind, picture.strings.keep(std::move(text))});
  };
  if (!shown.before.empty()) add(removed, "- " + on_one_line(shown.before));
  if (!shown.after.empty()) add(added, "+ " + on_one_line(shown.after));
  if (const std::string users = describe(difference.users_of(change)); !users.empty())
    add(annotation, printable(users));
}

}  // namespace

Picture draw_entity_changes(const ModuleDifference& difference,
                            const RenderOptions& render_options) {
  Picture picture;
  picture.bare = render_options.labels == Labels::none;
  picture.shows_changes = true;
  picture.list_entry = {.file = render_options.file,
                        .name = std::string(Picture::outside_functions),
                        .blocks = difference.entities.size(),
                        .graph_kind = Picture::outside_functions,
                        .change = Change::changed};
  if (!picture.bare) picture.titles.emplace_back("changes outside functions");
  for (const ModuleDifference::EntityChange& change : difference.entities) {
    const LineId first = picture.lines.next_id();
    if (render_options.labels == Labels::full) add_lines(difference, change, picture);
    picture.nodes.add({picture.bare ? "" : printable(title_of(difference, change)),
                       {first, picture.lines.next_id()},
                       marks_for(change.change)});
  }
  return picture;
}

}  // namespace graph
