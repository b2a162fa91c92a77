#include "llvm/recovery.h"

#include <algorithm>
#include <array>

#include "llvm/words.h"

namespace graph::llvm {
namespace {

bool is_one_of(Token token, std::initializer_list<TokenKind> kinds) {
  return std::find(kinds.begin(), kinds.end(), token.kind) != kinds.end();
}

/// Tokens that start a top-level entity and can do nothing else.
bool starts_entity(Token token) {
  return is_one_of(token, {Tok::DEFINE, Tok::DECLARE, Tok::GLOBAL_DEFINITION, Tok::ATTRIBUTES,
                           Tok::COMDAT_DEFINITION, Tok::METADATA_DEFINITION, Tok::SOURCE_FILENAME,
                           Tok::MODULE, Tok::SUMMARY_ID, Tok::END});
}

std::string_view text_after(std::string_view text, Token token) {
  return text.substr(skip_trivia(text, token.span.end));
}

bool defines_type(std::string_view text, Token token) {
  if (token.kind != Tok::LOCAL_DEFINITION) return false;
  const std::string_view from_equals = text_after(text, token);
  return from_equals.substr(skip_trivia(from_equals, 1)).starts_with("type");
}

/// For a token at the start of a line: a new statement, rather than more of the one before?
bool starts_statement(const Wreck& wreck, Token token) {
  const std::string_view word = wreck.text_of(token);
  switch (token.kind) {
    case Tok::WORD:
      return word == "x" || !is_open_word(word);
    case Tok::LOCAL_NAME:
      return !is_one_of(wreck.tokens.back(),
                        {Tok::COMMA, Tok::OPEN_PAREN, Tok::OPEN_SQUARE, Tok::LABEL});
    case Tok::UNWIND:  // nearly always the second line of an invoke
      return false;
    default:
      return opcode_named(word) != Opcode::invalid ||
             is_one_of(token,
                       {Tok::LOCAL_DEFINITION, Tok::BLOCK_LABEL, Tok::MISSPELT, Tok::TAIL,
                        Tok::VOLATILE, Tok::DEBUG_RECORD, Tok::UNCLOSED, Tok::GETELEMENTPTR});
  }
}

/// The function's name, if the tokens look like the start of a function.
const Token* header_name(const Wreck& wreck) {
  const auto& tokens = wreck.tokens;
  if (wreck.in_function || tokens.empty()) return nullptr;
  const bool certain = tokens[0].kind == Tok::DEFINE;
  if (is_one_of(tokens[0], {Tok::GLOBAL_DEFINITION, Tok::LOCAL_DEFINITION})) return nullptr;
  for (const Token& token : tokens)
    if (token.kind == Tok::GLOBAL_NAME &&
        (certain || text_after(wreck.text, token).starts_with('(')))
      return &token;
  return nullptr;
}

bool is_header(const Wreck& wreck) {
  return (!wreck.in_function && !wreck.tokens.empty() && wreck.tokens[0].kind == Tok::DEFINE) ||
         header_name(wreck) != nullptr;
}

Opcode guess_opcode(const Wreck& wreck) {
  for (const Token token : wreck.tokens) {
    if (is_one_of(token, {Tok::LOCAL_DEFINITION, Tok::TAIL, Tok::VOLATILE})) continue;
    const std::string_view word = wreck.text_of(token);
    return opcode_named(is_word(token) ? suggest_opcode(word) : std::string(word));
  }
  return Opcode::invalid;
}

/// Whether a broken instruction with no name takes a number, as far as can be told.
bool seems_to_yield(const Wreck& wreck, Opcode opcode) {
  const auto is_void = [](Token token) { return token.kind == Tok::VOID; };
  if (opcode == Opcode::call || opcode == Opcode::invoke || opcode == Opcode::callbr)
    return std::none_of(wreck.tokens.begin(), wreck.tokens.end(), is_void);
  return opcode != Opcode::invalid && opcode != Opcode::store && opcode != Opcode::fence &&
         !info(opcode).ends_block;
}

}  // namespace

void Recovery::note(const Parser::context& place) {
  found_ = {static_cast<TokenKind>(place.token()), place.location()};
  std::array<Parser::symbol_kind_type, Parser::YYNTOKENS> kinds{};
  const int count = place.expected_tokens(kinds.data(), Parser::YYNTOKENS);
  expected_.reset();
  for (const auto kind : std::span(kinds.data(), static_cast<std::size_t>(count)))
    expected_.set(static_cast<std::size_t>(kind));

  lost_quote_ = find_lost_quote();
}

/// A string with a line break is to blame if the error comes in it, or on the line where it ends.
std::optional<Span> Recovery::find_lost_quote() const {
  const Span string = scanner_.last_multiline_string();
  const bool just_read =
      !string.empty() && resumed_at_ <= string.begin && string.begin < found_.span.end;
  if (!just_read || found_.span.begin > end_of_line(text_, string.end)) return std::nullopt;
  return string;
}

/// Where the parser has accepted all that comes before `found`, the fault may still lie there.
Offset Recovery::true_start(Wreck& wreck, Offset start) {
  const Span previous = builder_.previous();
  if (previous.empty() || start != wreck.found.span.begin) return start;
  const bool lost_quote = lost_quote_ && previous.touches(lost_quote_->begin);
  if (!lost_quote && starts_line(text_, start)) return start;

  // A word that starts this line was no attribute of the line before.
  Offset line = start;
  while (line > previous.begin && !is_line_end(text_[line - 1])) --line;
  scanner_.seek(line);
  const Token word = scanner_.next();
  if (!lost_quote && line > previous.begin && word.kind == Tok::WORD && word.span.begin < start) {
    while (is_blank(text_[line - 1])) --line;
    if (wreck.in_function) builder_.shorten_previous(line);
    wreck.found = word;
    return word.span.begin;
  }
  builder_.take_back_previous();
  wreck.follows_complete = true;
  return previous.begin;
}

/// Whether the token is the `{` that opens the body of a function with a broken header.
bool Recovery::opens_body(const Wreck& wreck, Token token) const {
  if (wreck.in_function || token.kind != Tok::OPEN_BRACE) return false;
  const std::string_view rest = text_after(text_, token);
  const Offset word_end = end_of_name(rest, rest.starts_with('%') ? 1 : 0);
  const std::string_view after = rest.substr(skip_trivia(rest, word_end), 1);
  const bool code_follows =
      opcode_named(rest.substr(0, word_end)) != Opcode::invalid || after == "=" || after == ":";
  return (ends_line(text_, token.span.end) || code_follows) && is_header(wreck);
}

bool Recovery::ends_wreck(const Wreck& wreck, Token token, int open_braces) const {
  if (token.kind == Tok::END || token.kind == Tok::DEFINE) return true;
  const bool leads = starts_line(text_, token.span.begin);
  if (wreck.in_function && token.kind == Tok::CLOSE_BRACE) {
    const bool trails =
        ends_line(text_, token.span.end) || text_after(text_, token).starts_with("define");
    return (leads && trails) || (open_braces <= 0 && (leads || trails));
  }
  if (opens_body(wreck, token)) return true;
  if (!leads) return false;
  if (starts_entity(token) || defines_type(text_, token)) return true;
  if (wreck.in_function || wreck.tokens[0].kind == Tok::DEFINE)
    return starts_statement(wreck, token);
  return token.kind == Tok::TARGET ||
         (token.kind == Tok::MISSPELT && !suggest_top_level_keyword(wreck.text_of(token)).empty());
}

void Recovery::collect_tokens(Wreck& wreck, Offset start) {
  scanner_.seek(start);
  int open_braces = 0;
  for (Token token = scanner_.next();; token = scanner_.next()) {
    if (lost_quote_ && token.span.begin <= lost_quote_->begin &&
        lost_quote_->begin < token.span.end) {
      token = {Tok::INVALID, {token.span.begin, end_of_line(text_, lost_quote_->begin)}};
      wreck.found = token;
      scanner_.seek(token.span.end);
    }
    const bool reached = token.span.begin >= wreck.found.span.begin || token.kind == Tok::END;
    wreck.next = token;
    if (reached && !wreck.tokens.empty() && ends_wreck(wreck, token, open_braces)) return;
    if (!reached) wreck.before = token;
    if (token.kind == Tok::OPEN_BRACE) ++open_braces;
    if (token.kind == Tok::CLOSE_BRACE) --open_braces;
    wreck.tokens.push_back(token);
  }
}

Wreck Recovery::survey(Span error, bool in_function) {
  builder_.abandon();
  Wreck wreck;
  wreck.text = text_;
  wreck.in_function = in_function;
  wreck.found = found_;
  wreck.expected = expected_;
  const Offset start = true_start(wreck, error.begin);
  if (lost_quote_ && lost_quote_->begin < start) lost_quote_.reset();
  builder_.forget_uses(start);
  collect_tokens(wreck, start);
  report(wreck);
  resumed_at_ = wreck.next.span.begin;
  scanner_.seek(resumed_at_);
  return wreck;
}

void Recovery::report(const Wreck& wreck) {
  if (lost_quote_) {
    diagnostics_.error("syntax", {lost_quote_->begin, lost_quote_->begin + 1},
                       "this string has no closing quote on its line; inside a string, a quote is "
                       "written \\22");
    return;
  }
  const bool names_type = wreck.before.kind == Tok::LOCAL_NAME && wreck.expects(Tok::STAR) &&
                          builder_.is_type_name(wreck.before.span);
  diagnostics_.add(explain(wreck, names_type));
}

/// A top-level entity inside a function is misplaced if a `}` is still to come, and else shows that
/// the `}` is missing.
bool Recovery::lacks_closing_brace(Span error) {
  if (error.begin != found_.span.begin || !starts_entity(found_)) return false;
  if (found_.span.begin < closing_brace_) return false;
  scanner_.seek(found_.span.begin);
  for (Token token = scanner_.next();; token = scanner_.next()) {
    if (token.kind == Tok::END || token.kind == Tok::DEFINE) return true;
    if (token.kind == Tok::CLOSE_BRACE && starts_line(text_, token.span.begin)) {
      closing_brace_ = token.span.begin;
      return false;
    }
  }
}

void Recovery::statement(Span error) {
  if (lacks_closing_brace(error)) {
    const Span gap = Span::at(builder_.end_of_body());
    diagnostics_.error("syntax", gap, "expected '}}' to close the function");
    scanner_.seek(found_.span.begin);
    scanner_.inject({Tok::CLOSE_BRACE, gap});
    return;
  }
  const Wreck wreck = survey(error, true);
  if (!starts_with_bad_label(wreck)) return save_instruction(wreck);
  const Span label = wreck.whole_word(wreck.tokens[0]);
  builder_.label(label);
  const Offset next = skip_trivia(text_, label.end);
  resumed_at_ = text_.substr(next, 1) == ":" ? next + 1 : next;
  scanner_.seek(resumed_at_);
}

void Recovery::save_instruction(const Wreck& wreck) {
  const Opcode opcode = guess_opcode(wreck);
  const auto& tokens = wreck.tokens;
  const bool may_jump = opcode == Opcode::invalid || info(opcode).ends_block;
  for (std::size_t i = 1; may_jump && i < tokens.size(); ++i) {
    // A br has no operand but labels after its condition, so the keyword may be missing there.
    const bool bare =
        opcode == Opcode::br && (tokens[i - 1].kind == Tok::COMMA || tokens.size() == 2);
    if (is_one_of(tokens[i], {Tok::LOCAL_NAME, Tok::WORD}) &&
        (tokens[i - 1].kind == Tok::LABEL || bare))
      builder_.successor(wreck.whole_word(tokens[i]), EdgeKind::plain);
  }
  const bool named = is_one_of(tokens[0], {Tok::LOCAL_DEFINITION, Tok::LOCAL_NAME}) ||
                     (is_word(tokens[0]) && tokens.size() > 1 && tokens[1].kind == Tok::EQUALS);
  const Span name = named ? tokens[0].span : Span::at(tokens[0].span.begin);
  const Type result = named || seems_to_yield(wreck, opcode) ? unknown_type : void_type;
  builder_.broken_instruction(name, {opcode, result}, wreck.span());
}

void Recovery::entity(Span error) {
  const Wreck wreck = survey(error, false);
  const Token first = wreck.tokens[0];
  const bool has_brace = wreck.next.kind == Tok::OPEN_BRACE;
  if (has_brace || first.kind == Tok::DEFINE) {
    save_header(wreck);
    const Span header = {first.span.begin, has_brace ? wreck.next.span.end : wreck.span().end};
    builder_.start_function(header);
    if (!has_brace && starts_entity(wreck.next)) return builder_.end_function(header);
    scanner_.seek(header.end);
    scanner_.inject({Tok::BROKEN_HEADER, header});
    return;
  }
  // Keeping the name spares an "undefined" error at each use.
  if (first.kind == Tok::GLOBAL_DEFINITION) builder_.variable(first.span, GlobalKind::variable, {});
  if (defines_type(text_, first)) builder_.type_definition(first.span, unknown_type, {});
  if (first.kind == Tok::METADATA_DEFINITION) builder_.metadata_definition(first.span);
  if (first.kind == Tok::DECLARE && is_header(wreck)) {
    save_header(wreck);
    builder_.declaration();
  }
  builder_.end_entity({});
}

void Recovery::save_header(const Wreck& wreck) {
  const auto& tokens = wreck.tokens;
  const Token* name = header_name(wreck);
  if (name == nullptr) {
    // As in `define i32 main()`: the word before the first parenthesis stands in for the name.
    const auto open = std::find_if(tokens.begin() + 1, tokens.end(),
                                   [](Token token) { return token.kind == Tok::OPEN_PAREN; });
    name = open == tokens.end() ? &tokens.back() : &*(open - 1);
  }
  const bool usable = is_one_of(*name, {Tok::GLOBAL_NAME, Tok::LOCAL_NAME, Tok::WORD});
  builder_.header(usable ? name->span : Span::at(tokens[0].span.end), unknown_type, {});

  int depth = 0;
  for (const Token* token = name + 1; token < tokens.data() + tokens.size(); ++token) {
    const Token last = token[-1];
    if (token->kind == Tok::LOCAL_NAME && !is_one_of(last, {Tok::OPEN_PAREN, Tok::COMMA}))
      builder_.parameter(unknown_type, token->span);
    const bool ends = depth == 1 && is_one_of(*token, {Tok::COMMA, Tok::CLOSE_PAREN});
    if (ends && is_one_of(last, {Tok::SIMPLE_TYPE, Tok::STAR}))
      builder_.parameter(unknown_type, Span::at(last.span.end));
    if (token->kind == Tok::OPEN_PAREN) ++depth;
    if (token->kind == Tok::CLOSE_PAREN && --depth == 0) break;
  }
}

}  // namespace graph::llvm
