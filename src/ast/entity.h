#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

#include "ast/name.h"
#include "support/ids.h"

// Everything that a module states, for commands that must account for all of its text.
namespace graph {

enum class EntityId : std::uint32_t {};
enum class FunctionId : std::uint32_t {};

enum class EntityKind : std::uint8_t {
  // These three share one namespace.
  function,  // one that has a body
  declaration,
  global,

  type,
  setting,  // of the whole module, such as its target or an import

  // The names of the rest include their sigils.
  comdat,
  attribute_group,
  metadata,
  field,  // one that the compiler made up and numbered, as GCC does for a base class
  block,  // one whose address is taken
};

[[nodiscard]] constexpr std::string_view name_of(EntityKind kind) {
  constexpr std::array names = {"function", "declaration", "global",   "type",  "setting",
                                "comdat",   "attributes",  "metadata", "field", "block"};
  return names[static_cast<std::size_t>(kind)];
}

/// What tells an entity from the others.
enum class Identity : std::uint8_t {
  name,     // as for a symbol that other modules can see
  object,   // its name means nothing, but two that are alike are still two, as private globals are
  content,  // two that are alike are the same, as attribute groups are
};

/// Something that code can refer to by name, or that holds for the whole module.
struct Entity {
  EntityKind kind = EntityKind::setting;
  Identity identity = Identity::name;
  Mention mention;
  Span span;       // its whole definition, but for a function's body
  Span body = {};  // what a reference to it stands for, if that is only a part of the span
  Name stem = {};  // what is left of an object's name without the part that means nothing
  FunctionId function = no_id<FunctionId>;  // that it is, or that it is a block of
  std::uint32_t serial = 0;  // where the compiler numbers its declarations in order; else 0
  bool is_metadata = false;  // as a module flag is, although it is a setting
};

enum class TagKind : std::uint8_t {
  flag,        // a promise to the optimiser, such as `nuw`
  attribute,   // with its arguments
  attachment,  // of metadata, with the comma before it
  debug_info,  // an attachment that bears only on debugging
  comment,     // a name or a string that only describes something
  reference,   // to an entity that has no name of its own in the module
};

/// A stretch of code whose role the parser knows, and its tokens do not show.
struct Tag {
  Span span;
  TagKind kind = TagKind::flag;
  EntityId entity = no_id<EntityId>;  // for a reference
};

struct Entities {
  IdVector<EntityId, Entity> all;  // debug information is left out
  std::vector<Tag> tags;           // in source order; none overlaps another
};

/// A line of a function that stands before its blocks, such as `char buf[16];` in GIMPLE.
struct Declaration {
  Span span;
  Mention mention = {};           // empty if it declares no variable
  std::vector<Name> values = {};  // that it gives a type, such as the versions of its variable
  bool is_temporary = false;
};

}  // namespace graph
