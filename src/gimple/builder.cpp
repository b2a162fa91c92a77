// Functions: their headers, signatures and declarations.
#include "gimple/builder.h"

#include <fmt/core.h>

#include "gimple/cleaning.h"
#include "gimple/parser.h"
#include "gimple/statements.h"
#include "support/byte_search.h"
#include "support/text.h"

namespace graph::gimple {
namespace {

constexpr std::string_view header_start = ";; Function ";

/// SSA names of no variable are declared like variables, with whatever prefix their pass chose.
bool is_ssa_name(std::string_view name) {
  const std::string_view stem = without_version(name);
  constexpr std::array<std::string_view, 12> prefixes = {
      "",        "pretmp",  "prephitmp", "ivtmp",     "patt",     "cstore",
      "powmult", "powroot", "reciptmp",  "sincostmp", "bswapdst", "divmod_tmp"};
  return stem != name && (stem.find_first_of(".$") != std::string_view::npos ||
                          std::find(prefixes.begin(), prefixes.end(), stem) != prefixes.end());
}

/// A type with no name is printed with its number, as in `int (*<T4ea>) (int)`.
std::string without_type_ids(std::string_view type) {
  std::string plain;
  for (std::size_t at = 0; (at = type.find("<T")) != std::string_view::npos;) {
    const std::size_t end = type.find_first_not_of("0123456789abcdef", at + 2);
    plain += type.substr(0, at);
    const bool is_id = end > at + 2 && end < type.size() && type[end] == '>' && !plain.empty() &&
                       !is_letter(plain.back());
    if (!is_id) plain += '<';
    type.remove_prefix(is_id ? end + 1 : at + 1);
  }
  return plain.append(type);
}

/// The function's name at the end of a text such as `int ns::max<int, 2>` or `void * operator new`.
std::string_view name_after_type(std::string_view text) {
  std::size_t at = std::min(text.rfind("operator"), text.size());
  for (std::size_t depth = 0; at > 0 && (depth > 0 || text[at - 1] != ' '); --at) {
    const char c = text[at - 1];
    if (c == '>' || c == ')') ++depth;
    if ((c == '<' || c == '(') && depth > 0) --depth;
  }
  return text.substr(at);
}

}  // namespace

std::string_view Builder::clean(Span span) {
  const std::string_view written = slice(text_, span);
  uids_.clear();
  const auto is_annotation = [](auto c, auto) { return (c == ']') | (c == filler); };
  if (!has_uids_ && !holds_byte(written, is_annotation)) return written;
  std::string plain = without_annotations(written, has_uids_ ? &uids_ : nullptr);
  return plain == written ? written : dump_.strings.keep(std::move(plain));
}

Span Builder::line_before(Offset place) const {
  const std::size_t last = text_.substr(0, place).find_last_not_of("\r\n");
  if (last == std::string_view::npos) return {};
  std::size_t first = last;
  while (first > 0 && !is_line_end(text_[first - 1])) --first;
  return {static_cast<Offset>(first), static_cast<Offset>(last + 1)};
}

void Builder::add_header(Span line) {
  const std::string_view rest = slice(text_, line).substr(header_start.size());
  const std::string_view names = rest.substr(0, rest.rfind(", funcdef_no="));
  const std::size_t open = names.rfind(" (");
  std::string_view symbol = names.substr(open == std::string_view::npos ? 0 : open + 2);
  if (symbol.starts_with('*')) symbol.remove_prefix(1);  // it was given with asm("...")
  constexpr std::string_view uid_key = "decl_uid=";
  const std::size_t uid = rest.rfind(uid_key);
  headers_.push_back(
      {names.substr(0, open), symbol.substr(0, symbol.find(')')), line,
       uid == std::string_view::npos ? 0 : leading_number(rest.substr(uid + uid_key.size()))});
  successor_lines_.clear();
}

void Builder::add_successor_line(Span line) {
  std::string_view rest = slice(text_, line).substr(3);
  std::vector<Edge>& edges = successor_lines_[leading_number(rest)];
  edges.clear();
  for (rest.remove_prefix(rest.find('{')); rest.size() > 2; rest.remove_prefix(1))
    if (rest[0] == ' ' && is_digit(rest[1])) edges.push_back({leading_number(rest.substr(1))});
}

/// A pass that splits a function prints the new one, header and all, before the old one's body.
Builder::Header* Builder::header_for(std::string_view name_part) {
  constexpr std::size_t reach = 100;
  for (std::size_t back = 1; back <= std::min(reach, headers_.size()); ++back) {
    Header& header = headers_[headers_.size() - back];
    if (name_part == header.name || name_part.ends_with(" " + std::string(header.name)))
      return &header;
  }
  return nullptr;
}

void Builder::begin_body(Span brace) {
  Span line = line_before(brace.begin);
  // -eh puts an indented tree of regions between the signature and the brace.
  while (slice(text_, line).starts_with(' ') || slice(text_, line) == "Eh tree:")
    line = line_before(line.begin);
  std::string_view signature = slice(text_, line);
  const std::string_view up_to_name = signature.substr(0, start_of_last_group(signature));
  const std::size_t uid = up_to_name.rfind("D.");
  has_uids_ = uid != std::string_view::npos && up_to_name.ends_with(' ') &&
              is_number(up_to_name.substr(uid + 2, up_to_name.size() - uid - 3));
  signature = clean(line);

  const std::size_t open = start_of_last_group(signature);
  const std::string_view name_part = signature.substr(0, open - 1);
  const std::string_view name = name_after_type(name_part);
  header_ = header_for(name_part);
  body_.emplace();
  body_->name = header_ != nullptr ? header_->name : name;
  body_->symbol = header_ != nullptr ? header_->symbol : name;
  body_->signature = signature;
  body_->code.begin = line.begin;
  body_->source = header_ != nullptr ? header_->source : line;
  body_->has_header = header_ != nullptr;
  body_->uid = header_ != nullptr ? header_->uid : 0;
  if (const std::string_view above = slice(text_, line_before(line.begin));
      above.starts_with("__attribute__(("))
    body_->attributes = above;
  body_->has_uids = has_uids_;
  label_numbers_.clear();
  local_uids_.clear();
  adopt_uids();
  if (open != std::string_view::npos)
    read_parameters(signature.substr(open + 1, signature.size() - open - 2), line);
}

Variable Builder::read_variable(std::string_view declaration, Span source) {
  std::string_view rest = declaration;
  while (rest.ends_with(']') && rest.rfind('[') != std::string_view::npos)
    rest = rest.substr(0, rest.rfind('['));
  const std::string_view bounds = declaration.substr(rest.size());
  const std::size_t space = rest.rfind(' ');
  const std::string_view name = rest.substr(space + 1);
  std::string_view type = rest.substr(0, space == std::string_view::npos ? 0 : space);
  for (const std::string_view storage : {"register ", "static "})
    if (type.starts_with(storage)) type.remove_prefix(storage.size());
  if (!bounds.empty() || type.find("<T") != std::string_view::npos)
    type = dump_.strings.keep(without_type_ids(type).append(bounds));
  return {name, type, source, is_made_up(name), declaration.starts_with("static ")};
}

void Builder::read_parameters(std::string_view list, Span signature) {
  for (const std::string_view item : split_list(list)) add_variable(read_variable(item, signature));
  body_->parameter_count = body_->variables.size();
}

void Builder::add_variable(const Variable& variable) {
  const auto [entry, is_new] =
      body_->variable_numbers.emplace(variable.name, body_->variables.size());
  if (!is_new) body_->variables[entry->second].has_namesake = true;
  body_->variables.push_back(variable);
}

/// Takes the names in the text that was cleaned last for the function's own.
void Builder::adopt_uids() {
  for (const Uid& uid : uids_) local_uids_.insert(uid.number);
}

void Builder::declare(Span line) {
  std::string_view text = clean(line);
  if (text.starts_with("__BB("))
    dump_.refusal = "this dump is in the syntax of -gimple; make it again without that";
  const bool is_label = text.ends_with("<<< error >>>;");
  if (!text.ends_with(';') || is_label || text.starts_with("extern ") ||
      text.starts_with("typedef "))
    return;
  const std::string_view declaration = text;
  text = text.substr(0, std::min({text.find(" = "), text.find(" [value-expr: "), text.size() - 1}));
  std::erase_if(uids_, [&](const Uid& uid) { return uid.end_of_name > text.size(); });
  adopt_uids();
  Variable variable = read_variable(text, line);
  variable.declaration = declaration;
  // The SSA names come after all the variables.
  body_->is_ssa = body_->is_ssa || is_ssa_name(variable.name);
  variable.is_temporary = variable.is_temporary || body_->is_ssa;
  add_variable(variable);
}

void Builder::reject_indented_body(Span brace) {
  const std::string_view before = slice(text_, line_before(brace.begin));
  if (!before.ends_with(')') || start_of_last_group(before) == std::string_view::npos) return;
  const std::string_view name = name_after_type(before.substr(0, start_of_last_group(before) - 1));
  dump_.bodies.push_back({name, name, brace});
  dump_.bodies.back().fault = {"syntax", brace,
                               "this function is indented, unlike the rest of the dump"};
}

void Builder::reject(Span found) {
  if (!body_) return;
  const bool is_cut = found.empty() || slice(text_, found).starts_with(header_start);
  if (body_->blocks.empty() && !is_cut)
    lacks_cfg_ = true;
  else if (!body_->fault)
    body_->fault = {"syntax", found,
                    is_cut ? fmt::format("the dump stops inside {}", quote(body_->name))
                           : "this line is out of place in a dump of GIMPLE"};
}

/// Only the `cfg` pass prints these lines after its work. A later pass, in SSA form, prints them as
/// it starts, and may then change the graph.
void Builder::adopt_successor_lines() {
  const auto has_line = [&](const BasicBlock& b) { return successor_lines_.contains(b.number); };
  std::vector<BasicBlock>& blocks = body_->blocks;
  body_->precedes_ssa = !body_->is_ssa && successor_lines_.size() == blocks.size() &&
                        std::all_of(blocks.begin(), blocks.end(), has_line);
  for (BasicBlock& each : blocks)
    if (body_->precedes_ssa && !each.listed) each.listed = successor_lines_[each.number];
  successor_lines_.clear();
}

void Builder::end_body(Offset end) {
  body_->code.end = end;
  number_labelled_blocks();
  adopt_successor_lines();
  if (body_->blocks.empty() && !body_->fault) {
    lacks_cfg_ = true;
  } else if (header_ != nullptr && header_->body) {
    dump_.bodies[*header_->body] = std::move(*body_);  // some passes show their work half done too
  } else {
    if (header_ != nullptr) header_->body = dump_.bodies.size();
    dump_.bodies.push_back(std::move(*body_));
  }
  body_.reset();
}

Dump Builder::finish() {
  if (body_) end_body(static_cast<Offset>(text_.size()));
  if (dump_.refusal || !dump_.bodies.empty()) return std::move(dump_);
  if (lacks_cfg_)
    dump_.refusal =
        "this dump is from before GCC builds the CFG; use -fdump-tree-cfg, or a later pass such as "
        "in -fdump-tree-optimized-blocks-details";
  else if (text_.find_first_not_of(" \t\r\n") != std::string_view::npos)
    dump_.refusal =
        "this holds no function in GIMPLE; make such a dump with -fdump-tree-cfg or "
        "-fdump-tree-optimized-blocks-details";
  return std::move(dump_);
}

// A function that was pasted has no header, and nor have most dumps of interprocedural passes.
bool looks_like_dump(std::string_view text) {
  const auto starts_line = [&](std::string_view start) {
    for (std::size_t at = 0; (at = text.find(start, at)) != std::string_view::npos; ++at) {
      const std::size_t before = text.substr(0, at).find_last_not_of(" \t");
      if (before == std::string_view::npos || is_line_end(text[before])) return true;
    }
    return false;
  };
  return (starts_line(header_start) && text.find(", funcdef_no=") != std::string_view::npos) ||
         starts_line("<bb ") || starts_line(";;   basic block ");
}

Dump parse(std::string_view text) {
  StringPool pool;
  for (const auto clean : {drop_trailing_blanks, fold_anonymous_types})
    if (std::optional<std::string> cleaned = clean(text)) text = pool.keep(std::move(*cleaned));
  Builder builder(text);
  TokenStream tokens(scan(text));
  Parser(tokens, builder).parse();
  Dump dump = builder.finish();
  dump.text = text;
  dump.strings.take(pool);
  return dump;
}

}  // namespace graph::gimple
