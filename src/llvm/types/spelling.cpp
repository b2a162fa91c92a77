#include "llvm/types/spelling.h"

#include <fmt/core.h>

#include "llvm/notation.h"

namespace graph::llvm {
namespace {

// NOLINTBEGIN(misc-no-recursion): each level uses up some of the room
class TypeSpeller {
 public:
  explicit TypeSpeller(const TypeQueries& types) : types_(types) {}

  std::string spell(TypeId id) {
    if (room_ == 0) return "...";
    --room_;
    const Type& type = types_[id];
    switch (type.kind) {
      case TypeKind::unknown:
        return "?";
      case TypeKind::void_:
        return "void";
      case TypeKind::integer:
        return fmt::format("i{}", type.size);
      case TypeKind::byte:
        return fmt::format("b{}", type.size);
      case TypeKind::floating:
      case TypeKind::opaque:
        return printable(type.name.text());
      case TypeKind::named:
        return llvm::spell(type.name, Scope::local);
      case TypeKind::pointer:
        return spell_pointer(id);
      case TypeKind::function:
        return spell_function(id);
      case TypeKind::array:
        return fmt::format("[{} x {}]", type.size, spell(types_.first_part(id)));
      case TypeKind::vector:
        return fmt::format("<{} x {}>", type.size, spell(types_.first_part(id)));
      case TypeKind::scalable_vector:
        return fmt::format("<vscale x {} x {}>", type.size, spell(types_.first_part(id)));
      case TypeKind::structure:
        return spell_fields(id);
      case TypeKind::packed_structure:
        return "<" + spell_fields(id) + ">";
    }
    return "";
  }

 private:
  std::string spell_list(std::span<const TypeId> ids) {
    std::string list;
    for (const TypeId id : ids) {
      const bool is_last = room_ == 0;
      list += (list.empty() ? "" : ", ") + spell(id);
      if (is_last) break;
    }
    return list;
  }

  std::string spell_fields(TypeId id) {
    return types_.parts(id).empty() ? "{}" : "{ " + spell_list(types_.parts(id)) + " }";
  }

  std::string spell_pointer(TypeId id) {
    const std::uint64_t space = types_[id].size;
    const std::string suffix = space == 0 ? "" : fmt::format(" addrspace({})", space);
    return types_.parts(id).empty() ? "ptr" + suffix : spell(types_.first_part(id)) + suffix + "*";
  }

  std::string spell_function(TypeId id) {
    const std::string result = spell(types_.first_part(id));
    std::string parameters = spell_list(types_.parts(id).subspan(1));
    if (types_[id].is_variadic) parameters += parameters.empty() ? "..." : ", ...";
    return fmt::format("{} ({})", result, parameters);
  }

  const TypeQueries& types_;
  std::size_t room_ = 24;  // for this many more types
};
// NOLINTEND(misc-no-recursion)

}  // namespace

std::string spell_type(const TypeQueries& types, TypeId id) { return TypeSpeller(types).spell(id); }

}  // namespace graph::llvm
