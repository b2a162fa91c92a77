#include "output/text/matches.h"

#include "output/text/source_json.h"
#include "passes/code_tokens.h"
#include "support/demangle.h"
#include "support/text.h"

namespace graph {
namespace {

Position position_of(const Origin& origin, const Instruction& instruction) {
  return origin.lines.position(origin.module.origins.source_of(instruction.span).begin);
}

/// Empty for a name that is not mangled.
std::optional<std::string> demangled_name(Name name) {
  std::string readable = demangle(name.str());
  return readable != name.str() ? std::optional(std::move(readable)) : std::nullopt;
}

std::string demangled_code(const Module& module, const Function& function,
                           const Instruction& instruction) {
  StringPool pool;
  std::string code;
  Offset end = instruction.span.begin;
  for (const CodeToken& token : tokens_of(module, function, instruction, pool)) {
    if (std::exchange(end, token.span.end) < token.span.begin) code += ' ';
    const std::optional<std::string> readable =
        token.kind == CodeToken::Kind::global ? demangled_name(token.name) : std::nullopt;
    code += readable ? std::string_view(*readable) : slice(module.text, token.span);
  }
  return code;
}

std::optional<std::string> text_of_line(const Origin& origin, const InliningChain& chain,
                                        SourceFiles& sources) {
  if (chain.empty()) return std::nullopt;
  return sources.line({chain.back().file, chain.back().directory, origin.file}, chain.back().line);
}

void write_source(const Origin& origin, const InliningChain& chain, SourceFiles& sources,
                  std::string& out) {
  if (const std::optional<std::string> text = text_of_line(origin, chain, sources))
    out.append("    ").append(trim(*text)) += '\n';
  for (std::size_t inner = chain.size(); inner-- > 1;)
    out += "    > " + printable(spell_place(chain[inner - 1])) + '\n';
}

}  // namespace

std::string spell_global(const Module& module, Name name, bool demangles) {
  const std::optional<std::string> readable = demangles ? demangled_name(name) : std::nullopt;
  return readable ? *readable : module.notation.spell(name, Scope::global);
}

void write_match(const Origin& origin, const Match& match, const MatchStyle& style,
                 std::string& out) {
  const Module& module = origin.module;
  const Instruction& instruction = match.function.instructions[match.instruction];
  const Position position = position_of(origin, instruction);
  std::string row = fmt::format(
      "{}:{}:{}: {}  [{} {}]", origin.file, position.line, position.column,
      style.demangles ? demangled_code(module, match.function, instruction)
                      : module.one_line(instruction.span),
      spell_global(module, match.function.mention.name, style.demangles),
      module.notation.spell(match.function.blocks[match.block].label.name, Scope::label));
  const InliningChain chain = style.shows_place
                                  ? inlining_chain(module, match.function, match.instruction)
                                  : InliningChain();
  if (!chain.empty()) row += "  at " + spell_place(chain.back());
  if (match.loop_depth)
    row += fmt::format("  loop depth {}{}", match.loop_depth->depth,
                       match.loop_depth->is_doubtful ? "?" : "");
  if (!match.doubt.empty()) row.append("  doubtful: ").append(match.doubt);
  out += printable(row) + '\n';
  if (style.sources != nullptr) write_source(origin, chain, *style.sources, out);
}

void write_match_members(const Origin& origin, const Match& match, const MatchStyle& style,
                         Json& json) {
  const Module& module = origin.module;
  const Instruction& instruction = match.function.instructions[match.instruction];
  const Position position = position_of(origin, instruction);
  const InliningChain chain = inlining_chain(module, match.function, match.instruction);
  json.key("file").string(origin.file);
  json.key("line").number(position.line);
  json.key("column").number(position.column);
  json.key("text").string(module.one_line(instruction.span));
  json.key("opcode").string(module.opcodes[instruction.opcode]);
  json.key("function").string(match.function.mention.name.str());
  json.key("block").string(match.function.blocks[match.block].label.name.str());
  write_places(json.key("source"), chain);
  if (style.demangles) json.key("demangled").string(demangle(match.function.mention.name.str()));
  if (match.loop_depth) json.key("loop_depth").number(match.loop_depth->depth);
  if ((match.loop_depth && match.loop_depth->is_doubtful) || !match.doubt.empty())
    json.key("doubtful").boolean(true);
  if (!match.doubt.empty()) json.key("reason").string(match.doubt);
  if (style.sources == nullptr) return;
  const std::optional<std::string> text = text_of_line(origin, chain, *style.sources);
  json.key("source_text");
  text ? json.string(*text) : json.null();
}

void write_match_json(const Origin& origin, const Match& match, const MatchStyle& style,
                      std::string& out) {
  json_line(out, [&](Json& json) { write_match_members(origin, match, style, json); });
}

}  // namespace graph
