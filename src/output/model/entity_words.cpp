#include "output/model/entity_words.h"

#include "support/demangle.h"
#include "support/text.h"

namespace graph {
namespace {

std::string readable_name(const ModuleListing& side, EntityId id) {
  const std::string name = side.entity(id).mention.name.str();
  std::string readable = is_symbol(side.entity(id)) ? demangle(name) : name;
  return readable == name ? side.spelling_of(id) : readable;
}

}  // namespace

std::string title_of(const ModuleDifference& difference,
                     const ModuleDifference::EntityChange& change) {
  const ModuleListing& side = difference.side_of(change.change);
  const EntityKind kind = side.entity(change.id()).kind;
  const std::string name = readable_name(side, change.id());
  std::string title =
      kind == EntityKind::setting ? name : fmt::format("{} {}", name_of(kind), name);
  if (change.change != Change::changed) return title;
  const std::string old_name = readable_name(difference.before, change.old_id);
  return old_name == name ? title : fmt::format("{} (was {})", title, old_name);
}

std::string describe(const ModuleDifference::Users& users) {
  constexpr std::size_t most_named = 5;
  if (users.names.empty()) return "";
  const std::size_t named = users.names.size() > most_named + 1 ? most_named : users.names.size();
  std::string text = "used by";
  for (std::size_t i = 0; i < named; ++i) {
    const std::string name = demangle(users.names[i].str());
    text += fmt::format("{} {}", i == 0 ? "" : ",", abbreviations(name).back());
  }
  if (named < users.names.size()) text += fmt::format(" and {} more", users.names.size() - named);
  return users.is_complete ? text : text + ", and perhaps others";
}

}  // namespace graph
