#pragma once

#include <cstddef>
#include <cstring>

#include "llvm/syntax/skim.h"
#include "support/byte_search.h"

namespace graph::llvm {

/// Steps over runs of tokens that are spaced and spelt as LLVM prints most of them, for the scanner
/// to make one token of. It knows a small part of the grammar, and leaves all else to the parser.
///
/// A step says whether its text was there; if not, the cursor may be anywhere within it. The text
/// must be followed by `padding` NULs, which spares every test for its end.
class Cursor {
 public:
  static constexpr std::size_t padding = 2 * block_size;

  explicit Cursor(const char* at) : at_(at) {}

  [[nodiscard]] const char* at() const { return at_; }

  /// This step alone stays put if it fails.
  template <std::size_t size>
  bool take(const char (&literal)[size]) {  // NOLINT(*-c-arrays)
    static_assert(size <= padding);
    if (std::memcmp(at_, literal, size - 1) != 0) return false;
    at_ += size - 1;
    return true;
  }

  Cursor& skip_spaces() {
    skip([](ByteBlock c) { return (c == ' ') | (c == '\n'); });
    return *this;
  }

  /// What follows a sigil.
  bool name() { return is_digit(*at_) ? digits() : word(); }

  /// `%x`, `@g`, `-1`, `1.5e+00` or `null`
  bool value() {
    if (take("%") || take("@")) return name();
    if (is_letter(*at_))
      return take("null") || take("true") || take("false") || take("undef") || take("poison");
    take("-");
    if (!digits()) return false;
    return !take(".") || (digits() && (take("e+") || take("e-")) && digits());
  }

  /// Whether a longer token, such as `0x1` or the label `1:`, would not run on here.
  [[nodiscard]] bool ends_token() const { return !is_name_character(*at_) && *at_ != ':'; }

  /// Any number of the attributes that most arguments have, each with the space before it
  void skip_attributes() {
    for (Cursor next = *this; is_letter(at_[1]) && next.attribute() && next.ends_token();)
      *this = next;
  }

  /// Any number of `, !dbg !1`
  void skip_attachments() {
    for (Cursor next = *this; next.attachment();) *this = next;
  }

  /// `, label %x`
  bool target() { return take(", label %") && name(); }

  /// `!1 = distinct !DIFile`, up to the bracket of the node
  bool metadata_head() {
    if (!take("!") || !digits() || !(take(" = !") || take(" = distinct !"))) return false;
    return *at_ == '{' || (is_letter(*at_) && word() && *at_ == '(');
  }

  /// A call's, after its `(`
  bool arguments() {
    if (take(")")) return true;
    do {
      if (!type()) return false;
      skip_attributes();
      if (!take(" ") || !value()) return false;
    } while (take(", "));
    return take(")");
  }

  // What follows each of the commonest opcodes
  bool of_load() { return flags() && type() && take(", ") && operand() && alignment(); }
  bool of_store() { return flags() && operand() && take(", ") && operand() && alignment(); }
  bool of_alloca() { return flags() && type() && alignment(); }
  bool of_binary() { return flags() && operand() && take(", ") && value(); }
  bool of_cast() { return flags() && operand() && take(" to ") && type(); }
  bool of_icmp() { return predicate() && operand() && take(", ") && value(); }
  bool of_select() {
    return flags() && operand() && take(", ") && operand() && take(", ") && operand();
  }

  bool of_getelementptr() {
    if (!flags() || !type()) return false;
    do {
      if (!take(", ") || !operand()) return false;
    } while (at_[0] == ',' && at_[2] != '!');
    return true;
  }

  bool of_phi() {
    if (!flags() || !type() || !take(" [ ")) return false;
    do {
      if (!value() || !take(", %") || !name() || !take(" ]")) return false;
    } while (take(", [ "));
    return true;
  }

 private:
  /// False if no byte passes the test.
  template <class Test>
  bool skip(Test test) {
    const char* const start = at_;
    unsigned others = 0;
    while ((others = bits_of(~test(block_at(at_)))) == 0) at_ += block_size;
    at_ += first_of(others);
    return at_ != start;
  }

  bool digits() {
    return skip([](ByteBlock c) { return c - '0' < 10; });
  }

  bool word() {
    return skip([](ByteBlock c) {
      return ((c | ' ') - 'a' < 26) | (c - '0' < 10) | (c - '-' < 2) | (c == '_') | (c == '$');
    });
  }

  bool rest_of_string() {
    return skip([](ByteBlock c) { return (c != '"') & (c >= ' '); }) && take("\"");
  }

  // NOLINTBEGIN(misc-no-recursion): it ends after `levels`
  bool type(int levels = 3) {
    if (take("ptr")) return true;
    if (!(take("i") ? digits() : other_type(levels))) return false;
    while (take("*")) continue;
    return true;
  }

  bool other_type(int levels) {
    if (take("%")) return take("\"") ? rest_of_string() : name();
    if (levels == 0) return false;
    if (take("[")) return digits() && take(" x ") && type(levels - 1) && take("]");
    if (take("<")) return digits() && take(" x ") && type(levels - 1) && take(">");
    if (take("{ ")) return type(levels - 1) && take(", ") && type(levels - 1) && take(" }");
    return take("float") || take("double");
  }
  // NOLINTEND(misc-no-recursion)

  bool operand() { return type() && take(" ") && value(); }
  bool alignment() { return !take(", align ") || digits(); }

  /// With the spaces around them.
  bool flags() {
    if (!take(" ")) return false;
    take("inbounds ");
    while (take("nuw ") || take("nsw ") || take("disjoint ") || take("nneg ")) continue;
    return true;
  }

  bool predicate() {
    if (take(" eq ") || take(" ne ")) return true;
    return (take(" u") || take(" s")) && (take("lt ") || take("gt ") || take("le ") || take("ge "));
  }

  bool attribute() {
    if (take(" noundef") || take(" nonnull")) return true;
    if (take(" align ")) return digits();
    if (take(" dereferenceable(")) return digits() && take(")");
    return take(" noalias") || take(" readonly") || take(" nocapture") || take(" captures(none)");
  }

  bool attachment() { return take(", !") && is_letter(*at_) && word() && take(" !") && digits(); }

  const char* at_;
};

}  // namespace graph::llvm
