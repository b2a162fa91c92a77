// The rules for atomic instructions and their orderings.
#include <bit>

#include "llvm/verify/rules.h"

namespace graph::llvm {
namespace {

/// An empty span if the site has fewer words of the kind.
Span nth_word(const Site& site, WordKind kind, std::size_t position = 0) {
  for (const Word& word : site.words)
    if (word.kind == kind && position-- == 0) return word.span;
  return {};
}

/// This and the next return false after an error.
bool check_ordering(const Context& context, Span ordering, std::string_view subject,
                    WordList allowed) {
  if (ordering.empty() || contains(allowed, context.text(ordering))) return true;
  context.report.error("atomic-ordering", ordering, "{} cannot be {}; it takes: {}", subject,
                       context.quoted(ordering), allowed);
  return false;
}

bool check_atomic_type(const Context& context, StatedType type, std::string_view subject,
                       Releases refused_by, std::string_view wanted) {
  const std::uint64_t bits = context.types.bits(type.id);
  if (refused_by)
    context.report.refusal(refused_by, "atomic-type", type.span, "{} takes {}, not {}", subject,
                           wanted, context.spell(type.id));
  if (context.report.is_error(refused_by)) return false;
  if (bits == 0 || (bits >= 8 && std::has_single_bit(bits))) return true;
  context.report.error("atomic-type", type.span,
                       "{} takes 8, 16, 32 or a higher power of two of bits, and {} has {}",
                       subject, context.spell(type.id), bits);
  return false;
}

constexpr WordList strong_orderings = "monotonic acquire release acq_rel seq_cst";

bool is_plain_value(TypeKind kind) {
  return kind == TypeKind::integer || kind == TypeKind::byte || kind == TypeKind::floating ||
         kind == TypeKind::pointer;
}

}  // namespace

void check_atomic_access(const Context& context, const Site& site, StatedType accessed) {
  const auto atomic = std::find_if(site.words.begin(), site.words.end(), [&](const Word& word) {
    return word.kind == WordKind::flag && context.text(word.span) == "atomic";
  });
  const Span ordering = nth_word(site, WordKind::ordering);
  if (atomic == site.words.end()) {
    if (!ordering.empty())
      context.report.error("atomic-ordering", ordering, "an ordering needs '{} atomic'",
                           site.name());
    return;
  }
  const std::string subject = fmt::format("an atomic {}", site.name());
  if (ordering.empty() || nth_word(site, WordKind::alignment).empty()) {
    context.report.error("atomic-ordering", atomic->span,
                         "{} needs an ordering and an alignment, as in 'seq_cst, align 4'",
                         subject);
    return;
  }
  const TypeKind kind = context.types.kind(accessed.id);
  if (accessed.id != unknown_type &&
      check_ordering(context, ordering, subject,
                     site.opcode == Opcode::load ? "unordered monotonic acquire seq_cst"
                                                 : "unordered monotonic release seq_cst"))
    check_atomic_type(context, accessed, subject,
                      is_plain_value(kind)       ? no_release
                      : kind == TypeKind::vector ? until(21)
                                                 : all_releases,
                      "an integer, a floating-point number or a pointer");
}

void check_fence(const Context& context, const Site& site) {
  check_ordering(context, nth_word(site, WordKind::ordering), "a fence",
                 "acquire release acq_rel seq_cst");
}

void check_compare_exchange(const Context& context, const Site& site) {
  const TypedValue& replacement = site.operands[2];
  const StatedType compared = {site.operands[1].type, site.operands[1].type_span};
  if (context.compare(replacement.type, compared.id, "type-mismatch", replacement.span_with_type(),
                      "the new value is {}, but the one to compare with is {}") != nullptr ||
      !check_address(context, site, site.operands[0], compared))
    return;
  const TypeKind kind = context.types.kind(compared.id);
  const bool suits = is_plain_value(kind) && kind != TypeKind::floating;
  if (check_ordering(context, nth_word(site, WordKind::ordering), "a cmpxchg", strong_orderings) &&
      check_ordering(context, nth_word(site, WordKind::ordering, 1),
                     "a cmpxchg that fails stores nothing, so it", "monotonic acquire seq_cst"))
    check_atomic_type(context, compared, "'cmpxchg'", suits ? no_release : all_releases,
                      "an integer or a pointer");
}

void check_read_modify_write(const Context& context, const Site& site) {
  const StatedType value = {site.operands[1].type, site.operands[1].type_span};
  if (!check_address(context, site, site.operands[0], value) ||
      !check_ordering(context, nth_word(site, WordKind::ordering), "an atomicrmw",
                      strong_orderings))
    return;
  std::string_view update;
  for (const Word& word : site.words)
    if (word.kind == WordKind::flag) update = context.text(word.span);
  const std::string subject = quote(fmt::format("atomicrmw {}", update));
  const TypeKind kind = context.types.scalar_kind(value.id);
  // LLVM 23 can update each element of any vector.
  const Releases refuse_shape = !context.types.is_vector(value.id)      ? no_release
                                : contains(GRAPH_FLOAT_UPDATES, update) ? until(18)
                                                                        : until(22);
  const auto check = [&](bool suits, Releases refused_by, std::string_view wanted) {
    check_atomic_type(context, value, subject, suits ? refuse_shape | refused_by : all_releases,
                      wanted);
  };
  if (contains(GRAPH_INTEGER_UPDATES, update))
    check(kind == TypeKind::integer, no_release, "an integer");
  else if (contains(GRAPH_FLOAT_UPDATES, update))
    check(kind == TypeKind::floating, no_release, "a floating-point number");
  else if (update == "xchg")
    check(is_plain_value(kind), kind == TypeKind::pointer ? until(14) : no_release,
          "an integer or a floating-point number");
}

}  // namespace graph::llvm
