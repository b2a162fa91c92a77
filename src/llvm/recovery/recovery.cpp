#include "llvm/recovery/recovery.h"

#include <array>

#include "llvm/recovery/partial_statements.h"
#include "llvm/recovery/placeholders.h"
#include "llvm/words.h"

namespace graph::llvm {
namespace {

bool defines_type(const ErrorContext& context, Token token) {
  if (token.kind != Tok::LOCAL_DEFINITION) return false;
  const std::string_view from_equals = context.text_after(token.span);
  return from_equals.substr(skip_trivia(from_equals, 1)).starts_with("type");
}

/// Compilers often name blocks and values `b1` or `b2`, and without its sigil or colon such a name
/// scans as a byte type. A type that was meant as one would have a value after it.
bool is_name_spelt_like_type(const ErrorContext& context, Token token) {
  if (token.kind != Tok::SIMPLE_TYPE || !is_byte_type(context.text_of(token))) return false;
  return ends_line(context.text, token.span.end) ||
         context.text_after(token.span).substr(0, 1).find_first_of(",)]=:") == 0;
}

/// For a token at the start of a line: a new statement, rather than more of the one before?
bool starts_statement(const ErrorContext& context, Token token) {
  const std::string_view word = context.text_of(token);
  switch (token.kind) {
    case Tok::WORD:
      return word == "x" || !is_open_word(word);
    case Tok::LOCAL_NAME:
      return !is_one_of(context.tokens.back(),
                        {Tok::COMMA, Tok::OPEN_PAREN, Tok::OPEN_SQUARE, Tok::LABEL});
    case Tok::GLOBAL_NAME:
      return context.text_after(token.span).starts_with(':');
    case Tok::UNWIND:  // nearly always the second line of an invoke
      return false;
    default:
      return opcode_named(word) != Opcode::invalid ||
             is_one_of(token, {Tok::LOCAL_DEFINITION, Tok::BLOCK_LABEL, Tok::MISSPELT, Tok::TAIL,
                               Tok::VOLATILE, Tok::DEBUG_RECORD, Tok::UNCLOSED, Tok::INVALID,
                               Tok::GETELEMENTPTR});
  }
}

/// Whether the last token so far is the name in something like a function's header.
bool ends_in_function_name(const ErrorContext& context) {
  const Token last = context.tokens.back();
  if (context.in_function() || last.kind != Tok::GLOBAL_NAME ||
      is_one_of(context.tokens[0], {Tok::GLOBAL_DEFINITION, Tok::LOCAL_DEFINITION}))
    return false;
  return context.tokens[0].kind == Tok::DEFINE || context.text_after(last.span).starts_with('(');
}

/// Whether the token is the `{` that opens the body of a function with a broken header.
bool opens_body(const ErrorContext& context, Token token) {
  const bool is_header =
      context.function_name || (!context.in_function() && context.tokens[0].kind == Tok::DEFINE);
  if (!is_header || token.kind != Tok::OPEN_BRACE) return false;
  const std::string_view rest = context.text_after(token.span);
  const Offset word_end = end_of_name(rest, rest.starts_with('%') ? 1 : 0);
  const std::string_view after = rest.substr(skip_trivia(rest, word_end), 1);
  return ends_line(context.text, token.span.end) || after == "=" || after == ":" ||
         opcode_named(rest.substr(0, word_end)) != Opcode::invalid;
}

bool ends_context(const ErrorContext& context, Token token, int open_braces) {
  if (token.kind == Tok::END || token.kind == Tok::DEFINE) return true;
  if (context.tokens.size() == 1 && context.bad_label()) return true;
  const bool leads = starts_line(context.text, token.span.begin);
  if (context.in_function() && token.kind == Tok::CLOSE_BRACE) {
    const bool trails = ends_line(context.text, token.span.end) ||
                        context.text_after(token.span).starts_with("define");
    return (leads && trails) || (open_braces <= 0 && (leads || trails));
  }
  if (opens_body(context, token)) return true;
  if (!leads) return false;
  if (starts_entity(token) || defines_type(context, token)) return true;
  if (context.in_function() || context.tokens[0].kind == Tok::DEFINE)
    return starts_statement(context, token);
  return token.kind == Tok::TARGET ||
         (token.kind == Tok::GLOBAL_NAME && token.span.begin > context.found.span.begin &&
          !context.text_after(token.span).starts_with('(')) ||
         (token.kind == Tok::MISSPELT &&
          !suggest_top_level_keyword(context.text_of(token)).empty());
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
Offset Recovery::true_start(ErrorContext& context, Offset start) {
  const Span previous = builder_.previous();
  if (previous.empty() || start != context.found.span.begin) return start;
  const bool lost_quote = lost_quote_ && previous.touches(lost_quote_->begin);
  if (!lost_quote && starts_line(text_, start)) return start;

  // A word that starts this line was no attribute of the line before.
  Offset line = start;
  while (line > previous.begin && !is_line_end(text_[line - 1])) --line;
  scanner_.seek(line);
  const Token word = scanner_.next();
  if (!lost_quote && line > previous.begin && word.kind == Tok::WORD && word.span.begin < start) {
    while (is_blank(text_[line - 1])) --line;
    if (context.in_function()) builder_.shorten_previous(line);
    context.found = word;
    return word.span.begin;
  }
  builder_.take_back_previous();
  context.follows_complete = true;
  return previous.begin;
}

/// A placeholder is one token, so that its words are not taken for names.
Token Recovery::next_token() {
  const Token token = scanner_.next();
  if (token.kind != Tok::OPEN_ANGLE) return token;
  const std::optional<Placeholder> placeholder = placeholder_at(text_, token.span.begin);
  if (!placeholder) return token;
  scanner_.seek(placeholder->span.end);
  return {Tok::INVALID, placeholder->span};
}

void Recovery::collect_tokens(ErrorContext& context, Offset start) {
  scanner_.seek(start);
  int open_braces = 0;
  for (Token token = next_token();; token = next_token()) {
    if (lost_quote_ && token.span.begin <= lost_quote_->begin &&
        lost_quote_->begin < token.span.end) {
      token = {Tok::INVALID, {token.span.begin, end_of_line(text_, lost_quote_->begin)}};
      context.found = token;
      scanner_.seek(token.span.end);
    }
    const bool reached = token.span.begin >= context.found.span.begin || token.kind == Tok::END;
    if (reached && is_name_spelt_like_type(context, token)) token.kind = Tok::WORD;
    if (token.span.begin == context.found.span.begin && token.kind == Tok::WORD)
      context.found = token;
    context.next = token;
    // Resuming where the last broken statement ended would only raise the same error again, for
    // ever.
    const bool moves_on = token.span.begin > resumed_at_ || token.kind == Tok::END;
    if (reached && moves_on && !context.tokens.empty() && ends_context(context, token, open_braces))
      return;
    if (!reached) ++context.accepted;
    if (token.kind == Tok::OPEN_BRACE) ++open_braces;
    if (token.kind == Tok::CLOSE_BRACE) --open_braces;
    context.tokens.push_back(token);
    if (!context.function_name && ends_in_function_name(context))
      context.function_name = context.tokens.size() - 1;
  }
}

ErrorContext Recovery::survey(Span error) {
  builder_.abandon();
  ErrorContext context;
  context.text = text_;
  context.place = builder_.place();
  context.found = found_;
  context.expected = expected_;
  const Offset start = true_start(context, error.begin);
  if (lost_quote_ && lost_quote_->begin < start) lost_quote_.reset();
  builder_.forget_uses(start);
  collect_tokens(context, start);
  report(context);
  resumed_at_ = context.next.span.begin;
  scanner_.seek(resumed_at_);
  return context;
}

/// False if the broken statement holds none. One bug leaves a placeholder at each use, so only a
/// function's first is reported. Each function has its own report, or it would be drawn as sound.
bool Recovery::report_placeholder(const ErrorContext& context) {
  for (const Token token : context.tokens) {
    const std::optional<Placeholder> placeholder = placeholder_at(text_, token.span.begin);
    if (!placeholder) continue;
    if (std::exchange(placeholder_body_, builder_.start_of_body()) != builder_.start_of_body())
      diagnostics_.error("placeholder", placeholder->span, "LLVM prints {} for {}",
                         quote(slice(text_, placeholder->span)), placeholder->meaning);
    return true;
  }
  return false;
}

void Recovery::report(ErrorContext& context) {
  if (report_placeholder(context)) return;
  if (lost_quote_) {
    diagnostics_.error("syntax", {lost_quote_->begin, lost_quote_->begin + 1},
                       "this string has no closing quote on its line; inside a string, a quote is "
                       "written \\22");
    return;
  }
  const auto earlier = diagnostics_.all();
  if (!earlier.empty() && earlier.back().kind == "syntax" &&
      earlier.back().span.begin > context.span().begin &&
      earlier.back().span.begin < context.span().end)
    return;  // the Builder has objected to this statement already
  context.before_names_a_type =
      context.before().kind == Tok::LOCAL_NAME && builder_.is_type_name(context.before().span);
  const std::optional<Diagnostic> mistake = explain_common_error(context);
  diagnostics_.add(mistake ? *mistake : explain_expectation(context));
}

/// A top-level entity inside a function is misplaced if a `}` is still to come, and else shows that
/// the `}` is missing.
bool Recovery::lacks_closing_brace(Span error) {
  if (error.begin != found_.span.begin || !starts_entity(found_)) return false;
  // A lost quote may have hidden a `define` from the search that found that brace.
  if (found_.span.begin < closing_brace_ && found_.kind != Tok::DEFINE) return false;
  scanner_.seek(found_.span.begin);
  for (Token token = scanner_.next();; token = scanner_.next()) {
    if (token.kind == Tok::END || token.kind == Tok::DEFINE) return true;
    if (token.kind == Tok::CLOSE_BRACE && starts_line(text_, token.span.begin)) {
      closing_brace_ = token.span.begin;
      return false;
    }
  }
}

bool Recovery::skip_sound_pieces(Offset end_of_entity) {
  if (scanner_.has_label_types()) return false;
  // A comment in a later piece must not pass for the first.
  builder_.note(Construct::block_comment, scanner_.first_block_comment());
  const Offset next = skip_trivia(text_, end_of_entity);
  const Offset end = pieces_.merge_from(next);
  if (end == next) return false;
  builder_.resume_after_merge();
  scanner_.seek(end);
  return true;
}

void Recovery::statement(Span error) {
  if (lacks_closing_brace(error)) {
    const Span gap = Span::at(builder_.end_of_body());
    diagnostics_.error("syntax", gap, "expected '}}' to close the function");
    scanner_.seek(found_.span.begin);
    scanner_.inject({Tok::CLOSE_BRACE, gap});
    return;
  }
  const ErrorContext context = survey(error);
  const auto label = context.bad_label();
  if (!label) return recover_instruction(context, builder_);
  builder_.label(label->name);
  resumed_at_ = label->end;
  scanner_.seek(resumed_at_);
}

void Recovery::entity(Span error) {
  const ErrorContext context = survey(error);
  const Token first = context.tokens[0];
  const bool has_brace = context.next.kind == Tok::OPEN_BRACE;
  if (has_brace || (first.kind == Tok::DEFINE && !starts_entity(context.next))) {
    recover_header(context, builder_);
    const Span header = {first.span.begin, has_brace ? context.next.span.end : context.span().end};
    builder_.start_function(header);
    scanner_.seek(header.end);
    scanner_.inject({Tok::BROKEN_HEADER, header});
    return;
  }
  // Keeping the name spares an "undefined" error at each use.
  if (is_one_of(first, {Tok::GLOBAL_DEFINITION, Tok::GLOBAL_NAME}))
    builder_.variable(first.span, Linkage::public_, GlobalKind::variable, {});
  if (defines_type(context, first))
    builder_.type_definition(first.span, unknown_type, context.span());
  if (first.kind == Tok::METADATA_DEFINITION)
    builder_.metadata_definition(first.span, false, Span::at(first.span.end));
  if (is_one_of(first, {Tok::DECLARE, Tok::DEFINE}) && context.function_name) {
    recover_header(context, builder_);
    builder_.declaration();
  }
  builder_.end_entity({});
}

}  // namespace graph::llvm
