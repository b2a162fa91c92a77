#include "output/model/entity_words.h"

#include <algorithm>

#include "support/demangle.h"
#include "support/text.h"

namespace graph {
namespace {

std::string readable_name(const ModuleListing& side, EntityId id) {
  const std::string name = side.entity(id).mention.name.str();
  std::string readable = is_symbol(side.entity(id)) ? demangle(name) : name;
  return readable == name ? side.spelling_of(id) : readable;
}

/// The arguments of a class template can fill several lines, so a long name loses them.
std::string short_name_of(Name function) {
  constexpr std::size_t longest = 60;
  std::string name(abbreviations(demangle(function.str())).back());
  const std::size_t open = name.find('<');
  const std::size_t close = name.rfind(">::");
  if (name.size() > longest && open < close && close != std::string::npos)
    name.replace(open + 1, close - open - 1, "...");
  return name;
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
  if (users.names.empty()) return users.is_complete ? "" : "too many changes to list its users";
  // The instances of a template have one short name.
  std::vector<std::string> named;
  std::string text = "used by";
  for (const Name user : std::span(users.names).first(std::min(users.names.size(), most_named))) {
    std::string name = short_name_of(user);
    if (std::find(named.begin(), named.end(), name) != named.end()) continue;
    text += (named.empty() ? " " : ", ") + name;
    named.push_back(std::move(name));
  }
  if (named.size() < users.names.size())
    text += fmt::format(" and {} more", users.names.size() - named.size());
  return users.is_complete ? text : text + ", and perhaps others";
}

}  // namespace graph
