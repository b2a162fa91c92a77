#include "bril/text/builder.h"

#include <cmath>

#include "bril/spelling.h"
#include "bril/text/tokens.h"
#include "support/source.h"
#include "support/text.h"

namespace graph::bril {
namespace {

constexpr std::size_t long_list = 1024;  // of items

/// Without a plus sign or leading zeros, which JSON forbids.
std::string plain_integer(std::string_view written) {
  const std::size_t first = written.find_first_not_of("+-0");
  if (first == std::string_view::npos) return "0";
  return (written[0] == '-' ? "-" : "") + std::string(written.substr(first));
}

bool is_plain_integer(std::string_view written) {
  return (written[0] >= '1' && written[0] <= '9') || written == "0";
}

bool is_utf8(std::string_view text) {
  while (!text.empty() && first_character(text).size > 0)
    text.remove_prefix(first_character(text).size);
  return text.empty();
}

}  // namespace

Word Builder::name_at(Span span) const {
  if (span.empty()) return {};
  const std::string_view written = slice(text_, span);
  return {written.substr(written[0] == '@' || written[0] == '.' ? 1 : 0), span};
}

void Builder::add_name(std::vector<Word>& names, Span span) const {
  // Most instructions have two operands at most, and growing would take a second allocation.
  if (names.empty()) names.reserve(2);
  names.push_back(name_at(span));
}

Word Builder::type_at(Span span) {
  const std::string_view written = slice(text_, span);
  if (written.find('<') == std::string_view::npos) return name_at(span);
  if (!check_type_depth(written, span, diagnostics_)) return {"any", span};
  if (is_type(written)) return {written, span};
  std::string joined;
  for (const Token& token : scan(written)) joined += slice(written, token.span);
  return {program_.strings.keep(joined), span};
}

void Builder::begin_function(Span name) {
  end_broken_function();
  is_in_function_ = true;
  program_.functions.push_back({.name = name_at(name), .parameter_list = Span::at(name.end)});
}

void Builder::end_function(Span whole) {
  is_in_function_ = false;
  function().span = whole;
  // A copy has no spare capacity, but a copy of a long list would double its memory for a while.
  if (items_.size() > long_list)
    function().items.swap(items_);
  else
    function().items.assign(std::move_iterator(items_.begin()), std::move_iterator(items_.end()));
  items_.clear();
  if (sink_ != nullptr) hand_over(function(), *sink_);
}

void Builder::end_broken_function() {
  if (!is_in_function_) return;
  break_header();
  end_function({function().name.span.begin, static_cast<Offset>(text_.size())});
}

void Builder::add_item(Item&& item) {
  items_.push_back(std::move(item));
  if (sink_ == nullptr || items_.size() < long_list) return;
  sink_->continue_function(function(), items_);
  items_.clear();
}

void Builder::add_parameter(Span name, Span type) {
  function().parameters.push_back({name_at(name), type_at(type)});
}

void Builder::add_label(Span whole, Span name) {
  add_item({.span = whole, .label = name_at(name)});
}

void Builder::set_destination(Span name, Span type) {
  item_.dest = name_at(name);
  item_.type = type_at(type);
}

void Builder::reject(Span span, std::string_view message) {
  if (!item_.is_broken) diagnostics_.error("syntax", span, "{}", message);
  item_.is_broken = true;
}

std::string_view Builder::spell_literal(ValueKind kind, Span span) {
  const std::string_view written = slice(text_, span);
  if (kind == ValueKind::string) {
    const std::string_view character = unescape_character(written.substr(1, written.size() - 2));
    if (!is_one_character(character)) reject(span, "this character is not UTF-8");
    return character;
  }
  if (kind == ValueKind::real && std::isinf(real_value(written)))
    reject(span, "this is too large for a float, and JSON has no Infinity; compute one with fdiv");
  if (kind == ValueKind::integer && is_plain_integer(written)) return written;
  std::string plain =
      kind == ValueKind::real ? shortest_real(real_value(written)) : plain_integer(written);
  return plain == written ? written : program_.strings.keep(std::move(plain));
}

void Builder::add_literal(ValueKind kind, Span span) {
  if (item_.op.text != "const")
    reject(span, "only 'const' takes a literal; put it in a variable first, and name that here");
  else if (!item_.dest)
    reject(item_.op.span, "a constant needs a destination, as in 'x: int = const 1;'");
  else if (item_.value.word)
    reject(span, "'const' takes one literal");
  item_.value = {kind, {spell_literal(kind, span), span}};
}

void Builder::take_keyword_as_value() {
  const Word word = item_.args[0];
  if (word.text == "true" || word.text == "false") item_.value = {ValueKind::boolean, word};
  if (word.text == "nullptr") item_.value = {ValueKind::integer, {"0", word.span}};
  if (item_.value.word) item_.args.clear();
}

void Builder::add_instruction(Span whole) {
  const std::size_t names = item_.args.size() + item_.funcs.size() + item_.labels.size();
  if (item_.value.word && names > 0)
    reject(item_.value.word.span, "'const' takes one literal and nothing else");
  else if (item_.op.text == "const" && item_.dest && names == 1 && item_.args.size() == 1)
    take_keyword_as_value();
  item_.span = whole;
  add_item(std::move(item_));
  item_ = {};
}

void Builder::add_broken(Span whole) {
  item_ = {.span = whole, .is_broken = true};
  const std::vector<Token> tokens = scan(slice(text_, whole));
  for (std::size_t i = 0; i + 1 < tokens.size(); ++i) {
    const Word word =
        name_at({whole.begin + tokens[i].span.begin, whole.begin + tokens[i].span.end});
    if (tokens[i].is(Tok::LABEL)) item_.labels.push_back(word);
    if (tokens[i].is(Tok::FUNCTION)) item_.funcs.push_back(word);
    if (tokens[i].is(Tok::EQUALS, Tok::COLON) && item_.op && !item_.dest)
      item_.dest = std::exchange(item_.op, {});
    if (tokens[i].is(Tok::NAME) && (i == 0 || tokens[i - 1].is(Tok::EQUALS))) item_.op = word;
  }
  add_item(std::move(item_));
  item_ = {};
}

void Builder::add_member(Span name, Span type) {
  program_.structs.back().members.push_back({name_at(name), type_at(type)});
}

void Builder::begin_import(Span path) {
  const std::string_view inside = slice(text_, {path.begin + 1, path.end - 1});
  if (!is_utf8(inside)) diagnostics_.error("syntax", path, "this path is not UTF-8");
  program_.imports.push_back({{inside, path}});
}

void Builder::add_imported(Span name, Span alias) {
  program_.imports.back().functions.push_back({name_at(name), name_at(alias)});
}

}  // namespace graph::bril
