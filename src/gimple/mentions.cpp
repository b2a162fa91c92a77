#include "gimple/mentions.h"

#include <algorithm>

#include "gimple/statements.h"
#include "support/text.h"

namespace graph::gimple {
namespace {

constexpr WordList own_words = "Inf Nan __complex__ CLOBBER";

/// Walks one side of an assignment, or another operand.
class Walker {
 public:
  Walker(std::string_view text, Use use, bool may_be_function, std::vector<Mentioned>& found)
      : text_(text), use_(use), may_be_function_(may_be_function), found_(found) {}

  void run() {
    while (at_ < text_.size()) {
      const char c = text_[at_];
      if (c == '"') {
        take_constant(at_, end_of_string(text_, at_));
      } else if (c == '(' && !is_parenthesised_operand()) {
        skip_group('(', ')');  // a cast, or the "(D)" of an SSA name
      } else if (is_digit(c)) {
        take_number();
      } else if ((c == '.' && !starts_memory_name()) || rest().starts_with("->")) {
        at_ += c == '-' ? 2 : 1;  // a field
        at_ = end_of_name(text_, at_);
      } else if (rest().starts_with("<retval>") || rest().starts_with("/[ex]") ||
                 rest().starts_with("{lb:") || rest().starts_with("{off:")) {
        at_ = std::min(text_.find_first_of(c == '<'   ? ">"
                                           : c == '/' ? "]"
                                                      : "}",
                                           at_),
                       text_.size());
      } else if (starts_name(c) || starts_memory_name()) {
        take_name();
      } else {
        ++at_;
      }
    }
  }

 private:
  [[nodiscard]] std::string_view rest() const { return text_.substr(at_); }

  [[nodiscard]] bool starts_memory_name() const { return at_ == 0 && text_.starts_with(".MEM_"); }

  [[nodiscard]] bool is_parenthesised_operand() const {
    return rest().starts_with("(*") || rest().starts_with("(&") || rest().starts_with("(MEM") ||
           (at_ > 0 && text_[at_ - 1] == '>');  // as in VIEW_CONVERT_EXPR<int>(x)
  }

  void skip_group(char open, char close) {
    std::size_t depth = 0;
    do {
      if (text_[at_] == open) ++depth;
      if (text_[at_] == close) --depth;
    } while (++at_ < text_.size() && depth > 0);
  }

  [[nodiscard]] bool is_operator(std::string_view word) const {
    const bool takes_operands = rest().starts_with(" <") && !rest().starts_with(" < ") &&
                                !rest().starts_with(" <=") && !rest().starts_with(" <<") &&
                                !rest().starts_with(" <>");
    // These are glued to a symbol, as in `w*`, `r>>` and `u<=`, or name a part, as in `base:`.
    const bool is_glued = !rest().empty() &&
                          std::string_view("*+<>=:").find(rest()[0]) != std::string_view::npos &&
                          (word.size() == 1 ? rest().substr(0, 4).find(' ') < 4
                                            : rest()[0] == ':' || rest()[0] == '<');
    const std::size_t begin = at_ - word.size();
    const bool is_infix =
        (word == "ord" || word == "unord") && begin > 0 && rest().starts_with(' ');
    const bool names_function = word == "operator" && !rest().empty() && rest()[0] != '.';
    const bool is_annotation =
        rest().starts_with("] ") && begin == 1;  // as in "[vec_unpack_lo_expr] x"
    return takes_operands || is_glued || is_infix || names_function || is_annotation ||
           contains(own_words, word);
  }

  void take_constant(std::size_t begin, std::size_t end) {
    found_.push_back({text_.substr(begin, end - begin), Use::constant});
    at_ = end;
  }

  void take_number() {
    std::size_t end = end_of_name(text_, at_ + 1);
    if (text_[end - 1] == 'e' && text_.substr(end, 1).find_first_of("+-") == 0)
      end = end_of_name(text_, end + 1);
    take_constant(text_.substr(0, at_).ends_with('-') ? at_ - 1 : at_, end);
  }

  void take_name() {
    const std::size_t begin = at_;
    at_ = end_of_name(text_, at_ + 1);
    const std::string_view word = text_.substr(begin, at_ - begin);
    if (word == "MEM" || word == "VIEW_CONVERT_EXPR" || word == "OBJ_TYPE_REF") {
      if (rest().starts_with(" <") || rest().starts_with('<')) {
        at_ = text_.find('<', at_);
        skip_group('<', '>');
      }
      in_memory_reference_ = in_memory_reference_ || word == "MEM";
      return;
    }
    if (is_operator(word)) return;
    const char before = begin > 0 ? text_[begin - 1] : ' ';
    // The names of constructors and destructors end in a space.
    const bool is_whole = begin == 0 && (rest().empty() || rest() == " ");
    found_.push_back({word, use_of(before), may_be_function_ && is_whole, rest().starts_with('('),
                      rest().starts_with("(D)")});
    has_base_ = true;
  }

  /// The first name is the place that is read or written, unless it is a pointer to that place; the
  /// others are indices.
  [[nodiscard]] Use use_of(char before) const {
    const bool is_pointer =
        before == '*' || rest().starts_with("->") || rest().starts_with("(D)->");
    const bool is_address = text_.starts_with('&');
    if (before == '&' && !is_pointer)
      return in_memory_reference_ && !is_address ? use_ : Use::address;
    if (has_base_) return Use::read;
    if (!is_pointer && !in_memory_reference_) return use_;
    if (is_address || use_ == Use::clobber) return Use::read;
    return use_ == Use::write ? Use::write_through : Use::read_through;
  }

  std::string_view text_;
  Use use_;
  bool may_be_function_;
  std::vector<Mentioned>& found_;
  std::size_t at_ = 0;
  bool has_base_ = false;
  bool in_memory_reference_ = false;
};

std::string_view between(std::string_view text, std::size_t begin, std::size_t end) {
  return begin < end && begin <= text.size() ? text.substr(begin, end - begin) : "";
}

/// In `left = name`, a variable is loaded into a temporary called after it, or copied as a whole.
bool may_copy_function(const Body& body, std::string_view left, std::string_view right) {
  if (left.starts_with(std::string(right) + ".")) return false;
  const Variable* const variable = find_variable(body, left);
  return variable == nullptr || variable->type.find("(*") != std::string_view::npos ||
         variable->type.ends_with('*');
}

/// An argument has the form `value(block)`.
void add_phi_argument(std::string_view argument, std::vector<Mentioned>& found) {
  const std::size_t open = argument.rfind('(');
  const std::string_view value = argument.substr(0, open);
  const std::size_t before = found.size();
  Walker(value, Use::read, true, found).run();
  const auto name = std::find_if(found.begin() + static_cast<std::ptrdiff_t>(before), found.end(),
                                 [](const Mentioned& mention) { return is_of_name(mention.use); });
  const Mentioned whole = name == found.end() ? Mentioned{value, Use::constant} : *name;
  found.resize(before);
  found.push_back(whole);
  if (value.starts_with('&') && whole.use != Use::constant)
    found.push_back({value, Use::address_expression});
  if (open != std::string_view::npos)
    found.push_back({between(argument, open + 1, argument.size() - 1), Use::predecessor});
}

/// Each operand of an `asm` follows its constraint, as in `"=r" x`. The first string is the code.
void add_asm_operands(std::string_view text, std::vector<Mentioned>& found) {
  constexpr std::size_t nowhere = std::string_view::npos;
  std::size_t quote = text.find('"');
  if (quote != nowhere) quote = text.find('"', end_of_string(text, quote));
  while (quote != nowhere) {
    const std::size_t begin = end_of_string(text, quote);
    const std::size_t next = text.find('"', begin);
    std::string_view operand = between(text, begin + 1, std::min(next, text.size() - 2));
    operand = operand.substr(0, std::min(operand.find(" :"), operand.rfind(", ")));
    if (text.substr(begin).starts_with(' ') && !operand.starts_with(':'))
      Walker(operand, text.substr(quote).starts_with("\"=") ? Use::write : Use::read, false, found)
          .run();
    quote = next;
  }
}

}  // namespace

std::string_view result_of(const Statement& statement) {
  const Opcode opcode = statement.opcode;
  if (opcode != Opcode::assign && opcode != Opcode::call && opcode != Opcode::phi) return "";
  std::string_view left = split_assignment(statement.text).left;
  if (left.starts_with("# ")) left.remove_prefix(2);
  if (left.ends_with("(ab)")) left.remove_suffix(4);
  const bool is_name = !left.empty() && (starts_name(left[0]) || left[0] == '.') &&
                       end_of_name(left, 1) == left.size();
  return is_name ? left : "";
}

std::vector<Mentioned> find_mentions(const Body& body, const Statement& statement) {
  std::vector<Mentioned> found;
  const auto walk = [&](std::string_view text, Use use = Use::read, bool may_be_function = true) {
    Walker(text, use, may_be_function, found).run();
  };
  const std::string_view text = statement.text;
  const std::string_view bare = text.substr(0, text.rfind(';'));
  const auto [left, right] = split_assignment(bare);
  switch (statement.opcode) {
    case Opcode::assign:
      walk(left, right.starts_with("{CLOBBER") ? Use::clobber : Use::write, false);
      walk(right.substr(0, right.find("{CLOBBER")), Use::read,
           may_copy_function(body, left, right));
      break;
    case Opcode::call:
      if (const std::optional<Call> call = find_call(text)) {
        walk(left, Use::write, false);
        if (is_indirect(body, statement, *call)) walk(call->callee, Use::call_through);
        for (const std::string_view argument : split_list(call->arguments)) walk(argument);
      }
      break;
    case Opcode::phi:
      walk(between(left, 2, left.size()), Use::write);
      for (const std::string_view argument : split_list(between(right, 5, right.size() - 1)))
        add_phi_argument(argument, found);
      break;
    case Opcode::cond:
      walk(between(text, 4, text.find(' ', 4)));
      walk(between(text, text.rfind(' ') + 1, text.size() - 1));
      break;
    case Opcode::switch_:
      walk(between(text, 8, text.find(") <")));
      break;
    case Opcode::asm_:
      add_asm_operands(text, found);
      break;
    case Opcode::goto_:
    case Opcode::return_:
      walk(between(bare, bare.find(' '), bare.size()));
      break;
    default:
      break;
  }
  return found;
}

}  // namespace graph::gimple
