// The Builder's calls for types.
#include <charconv>

#include "llvm/syntax/builder.h"
#include "llvm/syntax/skim.h"

namespace graph::llvm {

/// Keeps the first place of each type, for the message if LLVM has no such type.
TypeId Builder::written(TypeId type, Span span) {
  if (!verifies()) return type;
  if (index_of(type) >= is_written_.size()) is_written_.resize(2 * std::size_t{index_of(type)} + 1);
  if (!is_written_[index_of(type)]) parsed_.written_types.push_back({type, span});
  is_written_[index_of(type)] = true;
  return type;
}

TypeId Builder::plain_pointer() {
  if (plain_pointer_ == unknown_type) plain_pointer_ = types_.intern({TypeKind::pointer});
  return plain_pointer_;
}

TypeId Builder::simple_type(SimpleType type, Span span) {
  if (type.kind == TypeKind::pointer) {
    note_usual(Construct::opaque_pointer, span);
    return plain_pointer();
  }
  if (type.kind == TypeKind::integer && type.bits < integer_types_.size()) {
    TypeId& known = integer_types_[type.bits];
    if (known == unknown_type) known = written(types_.intern({type.kind, type.bits}), span);
    return known;
  }
  if (type.kind == TypeKind::byte) note(Construct::byte_type, span);
  if (text(span) == "x86_mmx") note(Construct::mmx_type, span);
  const bool has_name = type.kind == TypeKind::floating || type.kind == TypeKind::opaque;
  return written(types_.intern({type.kind, type.bits, has_name ? Name(text(span)) : Name()}), span);
}

/// Its parameters are only skimmed, so it is known by its spelling, with even spacing.
TypeId Builder::target_type(Span span) {
  note(Construct::target_type, span);
  std::string spelling;
  for (Offset at = span.begin; at < span.end; at = skip_trivia(module_.text, at)) {
    const Offset end = std::max(end_of_word(module_.text, at), at + 1);
    const bool follows_word = !spelling.empty() && is_name_character(spelling.back());
    if (spelling.ends_with(',') || (follows_word && is_name_character(module_.text[at])))
      spelling += ' ';
    spelling += text({std::exchange(at, end), end});
  }
  // Only a later pass knows which names stand for the same type.
  if (spelling.find('%') != std::string::npos) return unknown_type;
  const bool is_even = spelling == text(span);
  return types_.intern(
      {TypeKind::opaque, 0, Name(is_even ? text(span) : module_.strings.keep(spelling))});
}

TypeId Builder::named_type(Span name) {
  const Mention used = mention(name);
  if (verifies()) parsed_.type_uses.push_back(used);
  return types_.intern({TypeKind::named, 0, used.name});
}

std::uint64_t Builder::number_of_address_space(Span space) {
  const Offset parenthesis = skip_trivia(module_.text, end_of_name(module_.text, space.begin));
  const std::string_view number = text({skip_trivia(module_.text, parenthesis + 1), space.end});
  if (number.starts_with('"')) {
    note(Construct::named_address_space, space);
    return named_address_space(number[1]);
  }
  const std::string_view word = number.substr(0, end_of_name(number, 0));
  if (!is_number(word) && !word.starts_with("u0x")) note(Construct::odd_address_space, space);
  return leading_number(number);
}

TypeId Builder::pointer_in(Span space) {
  return written(types_.intern({TypeKind::pointer, number_of_address_space(space)}), space);
}

TypeId Builder::in_address_space(TypeId type, Span space) {
  if (type == plain_pointer()) return pointer_in(space);
  address_space_ = space;
  if (!module_.text.substr(skip_trivia(module_.text, space.end)).starts_with('*'))
    note(Construct::bare_address_space, space);
  return type;
}

TypeId Builder::pointer_to(StatedType target, Span star) {
  note_usual(Construct::typed_pointer, star);
  const bool has_space = address_space_.end == target.span.end;
  return types_.intern({TypeKind::pointer, has_space ? number_of_address_space(address_space_) : 0},
                       target.id);
}

TypeId Builder::with_suffix(StatedType base, Suffix suffix, Span span) {
  if (suffix.kind == Suffix::address_space) return in_address_space(base.id, span);
  return written(suffix.kind == Suffix::pointer ? pointer_to(base, span)
                                                : function_type(base.id, suffix.parameters),
                 {base.span.begin, span.end});
}

TypeId Builder::sequence(TypeKind kind, Span size, TypeId element, Span whole) {
  std::uint64_t length = 0;
  const std::string_view digits = text(size);
  if (digits.starts_with('-')) note(Construct::negative_size, size);
  // A size in hex is too rare to work out.
  if (!is_number(digits)) return unknown_type;
  std::from_chars(digits.data(), digits.data() + digits.size(), length);
  return written(types_.intern({kind, length}, element), whole);
}

TypeId Builder::take_listed(const Type& type, std::size_t count) {
  const TypeId id = types_.intern(type, std::span(listed_types_).last(count));
  listed_types_.resize(listed_types_.size() - count);
  return id;
}

TypeId Builder::structure(TypeKind kind, std::uint32_t fields, Span whole) {
  return written(take_listed({kind}, fields), whole);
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
