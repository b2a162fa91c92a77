// The Builder's calls for types.
#include <charconv>

#include "llvm/syntax/builder.h"
#include "llvm/syntax/skim.h"

namespace graph::llvm {
namespace {

/// The number in `addrspace(1)`. One that the data layout gives, as in `addrspace("A")`, counts as
/// 0.
std::uint32_t number_of_address_space(std::string_view text, Span space) {
  const Offset parenthesis = skip_trivia(text, end_of_name(text, space.begin));
  return leading_number(text.substr(skip_trivia(text, parenthesis + 1)));
}

}  // namespace

TypeId Builder::plain_pointer() {
  if (plain_pointer_ == unknown_type) plain_pointer_ = types_.intern({TypeKind::pointer});
  return plain_pointer_;
}

TypeId Builder::token_type() { return types_.intern({TypeKind::opaque, 0, Name("token")}); }

TypeId Builder::simple_type(SimpleType type, Span span) {
  if (type.kind == TypeKind::pointer) return plain_pointer();
  const bool has_name = type.kind == TypeKind::floating || type.kind == TypeKind::opaque;
  if (type.kind != TypeKind::integer || type.bits >= integer_types_.size())
    return types_.intern({type.kind, type.bits, has_name ? Name(text(span)) : Name()});
  TypeId& known = integer_types_[type.bits];
  if (known == unknown_type) known = types_.intern({type.kind, type.bits});
  return known;
}

TypeId Builder::named_type(Span name) {
  const Mention used = mention(name);
  if (verifies()) parsed_.type_uses.push_back(used);
  return types_.intern({TypeKind::named, 0, used.name});
}

TypeId Builder::in_address_space(TypeId type, Span space) {
  if (type == plain_pointer())
    return types_.intern({TypeKind::pointer, number_of_address_space(module_.text, space)});
  address_space_ = space;
  return type;
}

TypeId Builder::pointer_to(StatedType target) {
  const bool has_space = address_space_.end == target.span.end;
  return types_.intern(
      {TypeKind::pointer, has_space ? number_of_address_space(module_.text, address_space_) : 0},
      target.id);
}

TypeId Builder::with_suffix(StatedType base, Suffix suffix, Span span) {
  if (suffix.kind == Suffix::pointer) return pointer_to(base);
  return suffix.kind == Suffix::function ? function_type(base.id, suffix.parameters)
                                         : in_address_space(base.id, span);
}

TypeId Builder::sequence(TypeKind kind, Span size, TypeId element) {
  std::uint64_t length = 0;
  const std::string_view digits = text(size);
  // A size in hex or with a sign is too rare to work out.
  if (!is_number(digits)) return unknown_type;
  std::from_chars(digits.data(), digits.data() + digits.size(), length);
  return types_.intern({kind, length}, element);
}

TypeId Builder::take_listed(const Type& type, std::size_t count) {
  const TypeId id = types_.intern(type, std::span(listed_types_).last(count));
  listed_types_.resize(listed_types_.size() - count);
  return id;
}

TypeId Builder::structure(TypeKind kind, std::uint32_t fields) {
  return take_listed({kind}, fields);
}

TypeId Builder::function_type(TypeId result, ParameterTypes parameters) {
  listed_types_.insert(listed_types_.end() - static_cast<std::ptrdiff_t>(parameters.count), result);
  return take_listed({.kind = TypeKind::function, .is_variadic = parameters.is_variadic},
                     parameters.count + 1);
}

void Builder::expect_times(Span word) {
  if (text(word) != "x") reject(word, "expected 'x' after the size, found " + quote(text(word)));
}

}  // namespace graph::llvm
