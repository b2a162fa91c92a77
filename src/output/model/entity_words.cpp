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

/// A setting that has no name in the text is called by a phrase, which needs no noun.
std::string noun_for(const Entity& entity) {
  if (entity.kind != EntityKind::setting) return std::string(name_of(entity.kind)) + " ";
  return entity.mention.span.empty() ? "" : "metadata ";
}

}  // namespace

std::string title_of(const ModuleDifference& difference,
                     const ModuleDifference::EntityChange& change) {
  const ModuleListing& side = difference.side_of(change.change);
  const std::string name = readable_name(side, change.id());
  std::string title = noun_for(side.entity(change.id())) + name;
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
