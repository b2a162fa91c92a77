// The rules for casts, and the advice on which one to use.
#include <array>

#include "llvm/verify/rules.h"

namespace graph::llvm {
namespace {

enum class Width : std::uint8_t { any, narrower, wider, other_space };

struct Cast {
  Opcode opcode;
  TypeKind from;
  TypeKind to;
  Width width;
  std::string_view purpose;
};

// A bitcast has a rule of its own.
constexpr auto casts = [] {
  using enum TypeKind;
  return std::to_array<Cast>({
      {Opcode::trunc, integer, integer, Width::narrower, "makes an integer narrower"},
      {Opcode::zext, integer, integer, Width::wider, "makes an integer wider"},
      {Opcode::sext, integer, integer, Width::wider, "makes an integer wider"},
      {Opcode::fptrunc, floating, floating, Width::narrower, "makes a float narrower"},
      {Opcode::fpext, floating, floating, Width::wider, "makes a float wider"},
      {Opcode::fptosi, floating, integer, Width::any, "turns a float into an integer"},
      {Opcode::fptoui, floating, integer, Width::any, "turns a float into an integer"},
      {Opcode::sitofp, integer, floating, Width::any, "turns an integer into a float"},
      {Opcode::uitofp, integer, floating, Width::any, "turns an integer into a float"},
      {Opcode::ptrtoint, pointer, integer, Width::any, "turns a pointer into an integer"},
      {Opcode::ptrtoaddr, pointer, integer, Width::any, "turns a pointer into an integer"},
      {Opcode::inttoptr, integer, pointer, Width::any, "turns an integer into a pointer"},
      {Opcode::addrspacecast, pointer, pointer, Width::other_space, "changes the address space"},
  });
}();

bool can_cast(const Cast& cast, const TypeFacts& types, TypeId from, TypeId to) {
  const Type& source = types[types.scalar(from)];
  const Type& target = types[types.scalar(to)];
  if (source.kind != cast.from || target.kind != cast.to || !types.have_same_length(from, to))
    return false;
  if (cast.width == Width::narrower) return source.size > target.size;
  if (cast.width == Width::wider) return source.size < target.size;
  return cast.width != Width::other_space || source.size != target.size;
}

bool can_bitcast(const TypeFacts& types, TypeId from, TypeId to) {
  const Type& source = types[types.scalar(from)];
  const Type& target = types[types.scalar(to)];
  const auto is_scalable = [&](TypeId id) { return types.kind(id) == TypeKind::scalable_vector; };
  if (from == to && source.kind == TypeKind::opaque) return true;
  if (is_scalable(from) != is_scalable(to)) return false;
  if (source.kind != TypeKind::pointer && target.kind != TypeKind::pointer)
    return types.bits(from) != 0 && types.bits(from) == types.bits(to);
  // The size of a pointer is in the data layout, which graph does not read.
  if (source.kind == TypeKind::byte || target.kind == TypeKind::byte) return true;
  const auto length = [&](TypeId id) { return types.is_vector(id) ? types[id].size : 1; };
  return source == target && length(from) == length(to);
}

/// The part of its rule that a wrong bitcast breaks.
std::string_view purpose_of_bitcast(const TypeFacts& types, TypeId from, TypeId to) {
  const bool from_pointer = types.scalar_kind(from) == TypeKind::pointer;
  const bool to_pointer = types.scalar_kind(to) == TypeKind::pointer;
  if (from_pointer && to_pointer) return "keeps the address space and the number of pointers";
  if (from_pointer || to_pointer) return "keeps pointers and other values apart";
  return types.bits(from) != 0 && types.bits(to) != 0 ? "keeps the number of bits"
                                                      : "is for numbers, vectors and pointers";
}

/// Such as "'zext' or 'sext'", or nothing.
std::string casts_between(const TypeFacts& types, TypeId from, TypeId to) {
  std::vector<std::string> names;
  for (const Cast& cast : casts)
    if (cast.opcode != Opcode::ptrtoaddr && can_cast(cast, types, from, to))
      names.push_back(quote(info(cast.opcode).spelling));
  if (names.empty() && can_bitcast(types, from, to)) names.emplace_back("'bitcast'");
  return names.empty() ? "" : alternatives(names);
}

std::string cast_advice(const Context& context, TypeId from, TypeId to) {
  const TypeFacts& types = context.types;
  if (from == to) return "; the value needs no cast";
  if (const std::string names = casts_between(types, from, to); !names.empty())
    return "; use " + names;
  const bool are_numbers = types.bits(from) != 0 && types.bits(to) != 0;
  return are_numbers && !types.have_same_length(from, to) ? "; their numbers of elements differ"
                                                          : "";
}

}  // namespace

void check_cast(const Context& context, const Site& site) {
  const TypeFacts& types = context.types;
  const TypeId from = site.operands[0].type;
  const TypeId to = site.own_type.id;
  std::string_view purpose;
  Releases refused_by = all_releases;
  if (site.opcode == Opcode::bitcast) {
    if (can_bitcast(types, from, to)) return;
    purpose = purpose_of_bitcast(types, from, to);
    // Up to 3.3 there was no addrspacecast, and a bitcast did its work.
    if (types.kind(from) == TypeKind::pointer && types.kind(to) == TypeKind::pointer)
      refused_by = since(4);
  }
  for (const Cast& cast : casts) {
    if (cast.opcode != site.opcode) continue;
    if (can_cast(cast, types, from, to)) return;
    purpose = cast.purpose;
  }
  context.report.refusal(refused_by, "wrong-cast", site.opcode_span(),
                         "'{}' {}, so it cannot turn {} into {}{}", site.name(), purpose,
                         context.spell(from), context.spell(to), cast_advice(context, from, to));
}

std::string comparison_advice(TypeKind kind) {
  if (kind == TypeKind::floating) return "; compare it with 'fcmp' first";
  if (kind == TypeKind::pointer)
    return "; 'load' gives what it points to, and 'icmp' compares it with null";
  return kind == TypeKind::integer ? "; compare it with 'icmp' first" : "";
}

std::string conversion_advice(const Context& context, TypeId from, TypeId to) {
  const TypeFacts& types = context.types;
  const TypeKind source = types.scalar_kind(from);
  const TypeKind target = types.scalar_kind(to);
  const TypeId pointee = types.pointee(from);
  if (types.is_integer(types.scalar(to), 1) && types.have_same_length(from, to))
    return comparison_advice(source);
  if (source == TypeKind::pointer && target == TypeKind::function)
    return fmt::format("; a function is named by its address, so write '{}'", context.spell(from));
  if (source == TypeKind::pointer && (target != TypeKind::pointer || pointee == to))
    return target == TypeKind::integer
               ? "; 'load' gives what it points to, and 'ptrtoint' the address"
               : "; 'load' gives what it points to";
  if (types.kind(pointee) == TypeKind::array && types.first_part(pointee) == types.pointee(to))
    return "; 'getelementptr' with two indices of 0 gives the first element's address";
  const std::string names = casts_between(types, from, to);
  if (names.empty()) return "";
  if (source != TypeKind::integer || target != TypeKind::integer || names == "'bitcast'")
    return fmt::format("; convert it with {} first", names);
  return fmt::format("; {} it with {} first",
                     types.bits(from) < types.bits(to) ? "widen" : "narrow", names);
}

}  // namespace graph::llvm
