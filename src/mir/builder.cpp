// The Builder's calls for functions and blocks.
#include "mir/builder.h"

#include <cmath>
#include <cstdlib>

#include "mir/notation.h"
#include "mir/read.h"
#include "support/text.h"

namespace graph::mir {
namespace {

/// The value of a line such as `name: 'f'`. In YAML's single quotes, a quote is written twice.
std::string_view yaml_value(std::string_view line, StringPool& pool) {
  std::string_view value = line.substr(line.find(':') + 1);
  value.remove_prefix(std::min(value.find_first_not_of(" \t"), value.size()));
  if (!value.starts_with('\'') && !value.starts_with('"'))
    return trim(value.substr(0, std::min(value.find(" #"), value.find('\t'))));
  const char quote = value[0];
  std::string plain;
  for (std::size_t at = 1; at < value.size(); ++at) {
    const std::string_view rest = value.substr(at);
    if (quote == '"' && rest.starts_with("\\x") && rest.size() > 4) {
      plain += unescape_bytes("\\" + std::string(rest.substr(2, 2)));
      at += 3;
      continue;
    }
    if (quote == '"' ? rest.starts_with('\\') && rest.size() > 1 : rest.starts_with("''"))
      ++at;
    else if (rest[0] == quote)
      break;
    plain += value[at];
  }
  return pool.keep(std::move(plain));
}

}  // namespace

Builder::Builder(std::string_view text, Reading& reading)
    : module_(reading.module), diagnostics_(reading.diagnostics), to_(module_.parts) {
  module_.text = text;
  module_.notation = notation;
  module_.rules.physical_sigil = '$';
  module_.instruction_classes = class_names;
}

void Builder::include(Span span) {
  Span& whole = to_.function().span;
  whole = {std::exchange(draft_.has_begun, true) ? whole.begin : span.begin, span.end};
}

void Builder::name_in_yaml(Span line) {
  include(line);
  to_.function().mention = {Name(yaml_value(text(line), module_.strings)), line};
}

void Builder::begin_frame_objects(Span key) {
  draft_.object_prefix = text(key).ends_with("fixedStack") ? "%fixed-stack." : "%stack.";
}

void Builder::frame_object(Span id) {
  const std::string_view digits = text(id).substr(text(id).find_first_of("0123456789"));
  draft_.object = std::string(draft_.object_prefix).append(digits);
}

void Builder::begin_body(Span line) { include(line); }

void Builder::begin_dump(Span header) {
  finish_function();
  include(header);
  draft_.form = Form::dump;
  draft_.may_have_spills =
      text(header).find("IsSSA", text(header).rfind(':')) == std::string_view::npos;
  to_.function().mention = {Name(name_in_header(text(header))), header};
}

void Builder::end_code(Span last) {
  include(last);
  if (!draft_.bundle.empty())
    diagnostics_.error("syntax", std::exchange(draft_.bundle, {}), "this bundle has no '}}'");
}

void Builder::cut_short(Span place) {
  end_code(place);
  diagnostics_.error("syntax", to_.function().mention.span,
                     "this dump is cut short; it lacks its line '# End machine code'");
  finish_function();
}

void Builder::finish_function() {
  if (draft_.has_begun) add_to_module(to_.finish());
  draft_ = {};
}

void Builder::add_to_module(Function function) {
  if (function.mention.name.empty()) {
    diagnostics_.error("syntax", Span::at(function.span.begin), "this function has no 'name:'");
    function.mention = {Name("(unnamed)"), Span::at(function.span.begin)};
  }
  function.header = Span::at(function.mention.span.begin);
  const Parts parts = module_.parts;
  function.has_doubts = add_edges(draft_.exits, draft_.form, function) && parts.has(Part::edges);
  if (draft_.form != Form::dump) draft_.spills.mark_declared(function);
  if (draft_.form == Form::dump && draft_.may_have_spills) draft_.spills.mark_likely(function);
  if (parts.has(Part::semantics)) *function.semantics = std::move(draft_.semantics);
  if (parts.has(Part::values)) bind_values(function);

  const Mention mention = function.mention;
  const FunctionId id = module_.functions.add(std::move(function));
  module_.globals.add({.mention = mention, .kind = GlobalKind::function, .body = id});
  if (parts.has(Part::entities))
    module_.entities->all.add(
        {.kind = EntityKind::function, .mention = mention, .span = {}, .function = id});
}

void Builder::add_remark(std::string_view remark) {
  if (!remark.empty())
    to_.function().remarks.push_back({to_.function().blocks.ids().back(), remark});
}

void Builder::begin_block(Span line) {
  if (!draft_.bundle.empty()) end_code(line);
  const std::string_view whole = text(line);
  const auto start = static_cast<Offset>(whole.find("bb."));
  to_.begin_block({name_of_block(whole), {line.begin + start, line.end}}).needs_terminator = false;

  // What follows the number is the name of the block in the IR, and then its attributes.
  std::string_view rest =
      trim(whole.substr(std::min(whole.find_first_not_of("0123456789", start + 3), whole.size())));
  if (rest.ends_with(':'))
    rest.remove_suffix(1);
  else
    diagnostics_.error("syntax", Span::at(line.end), "expected ':' after the block's name");
  const std::size_t attributes = rest.ends_with(')') ? rest.rfind('(') : std::string_view::npos;
  draft_.exits.add(
      {.is_landing_pad = attributes != std::string_view::npos &&
                         rest.find("landing-pad", attributes) != std::string_view::npos});
  add_remark(rest.starts_with('.') ? rest.substr(1) : rest);
}

void Builder::require_block(Span place) {
  if (!draft_.exits.empty()) return;
  diagnostics_.error("syntax", place, "expected a block such as 'bb.0:' before this");
  to_.begin_block({Name("(none)"), Span::at(place.begin)}).needs_terminator = false;
  draft_.exits.add({});
}

BlockExits& Builder::exits() {
  require_block(Span::at(to_.function().span.end));
  return draft_.exits.back();
}

void Builder::successor(Span block, Span weight) {
  require_block(block);
  const std::string digits(text(weight));
  const float share = weight.empty() ? unknown_share : std::strtof(digits.c_str(), nullptr);
  exits().listed.push_back({.target = {name_of_block(text(block)), block},
                            .case_value = {},
                            .share = share >= 0 && std::isfinite(share) ? share : unknown_share});
}

/// What is live at the entry comes from the caller.
void Builder::live_in(Span register_name) {
  const Function& function = to_.function();
  if (function.blocks.size() == 1 && function.instructions.empty())
    to_.add_parameter(mention_of_register(register_name));
}

void Builder::live_ins(Span line) {
  require_block(line);
  if (!text(line).ends_with(':')) add_remark(text(line));
}

void Builder::begin_bundle(Span brace) {
  if (!draft_.bundle.empty()) diagnostics_.error("syntax", brace, "a bundle cannot hold another");
  draft_.bundle = brace;
}

void Builder::end_bundle(Span brace) {
  if (std::exchange(draft_.bundle, {}).empty())
    diagnostics_.error("syntax", brace, "this '}}' closes no bundle");
}

void Builder::reject(Span found, bool is_line_end, const std::string& expected) {
  const std::string what = is_line_end ? "the end of the line" : quote(text(found));
  const Span place = is_line_end ? Span::at(found.begin) : found;
  if (expected.empty())
    diagnostics_.error("syntax", place, "did not expect {} here", what);
  else
    diagnostics_.error("syntax", place, "expected {}, found {}", expected, what);
}

}  // namespace graph::mir
