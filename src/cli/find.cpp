// graph find
#include <algorithm>

#include "cli/commands.h"
#include "cli/input.h"
#include "output/json.h"
#include "support/failure.h"
#include "support/nearest.h"
#include "support/text.h"

namespace graph {
namespace {

/// A slip in the opcode must not pass for "no match".
OpcodeId opcode_named(const Module& module, std::string_view word) {
  for (const auto& [synonym, id] : module.opcode_synonyms)
    if (synonym == word) return id;
  Nearest nearest(word);
  for (const OpcodeId id : module.opcodes.ids()) {
    if (module.opcodes[id] == word) return id;
    if (is_letter(module.opcodes[id][0])) nearest.consider(module.opcodes[id]);
  }
  if (word.find_first_of("./") != std::string_view::npos)
    throw Failure("name the opcodes before the files, as in 'graph find br,ret file.ll'");
  throw Failure("no opcode is called " + quote(word) + did_you_mean(nearest.best()));
}

IdVector<OpcodeId, bool> wanted_opcodes(const Module& module, std::string_view list) {
  IdVector<OpcodeId, bool> wanted(module.opcodes.size());
  for (std::size_t begin = 0; begin <= list.size();) {
    const std::size_t end = std::min(list.find(',', begin), list.size());
    wanted[opcode_named(module, list.substr(begin, end - begin))] = true;
    begin = end + 1;
  }
  return wanted;
}

struct Match {
  const Function& function;
  const Block& block;
  const Instruction& instruction;
  Position position;
};

void write_text(const Input& input, const Match& match, std::string& out) {
  const Module& module = input.module();
  out += printable(fmt::format("{}:{}:{}: {}  [{} {}]", input.source().name(), match.position.line,
                               match.position.column, module.one_line(match.instruction.span),
                               module.notation.spell(match.function.mention.name, Scope::global),
                               module.notation.spell(match.block.label.name, Scope::local)));
  out += '\n';
}

void write_json(const Input& input, const Match& match, std::string& out) {
  json_line(out, [&](Json& json) {
    json.key("file").string(input.source().name());
    json.key("line").number(match.position.line);
    json.key("column").number(match.position.column);
    json.key("text").string(input.module().one_line(match.instruction.span));
    json.key("opcode").string(input.module().opcodes[match.instruction.opcode]);
    json.key("function").string(match.function.mention.name.str());
    json.key("block").string(match.block.label.name.str());
  });
}

}  // namespace

void run_find(const Options& options, Console& console) {
  const auto write = options.json ? write_json : write_text;
  for_each_input(options, Depth::flow, console, [&](Input& input) {
    const auto wanted = wanted_opcodes(input.module(), options.opcodes);
    const Lines lines(input.source().text());
    for (const FunctionId id : input.selected()) {
      const Function& function = input.module().functions[id];
      std::string out;
      for (const Block& block : function.blocks)
        for (const Instruction& instruction : function.instructions[block.instructions])
          if (wanted[instruction.opcode])
            write(input, {function, block, instruction, lines.position(instruction.span.begin)},
                  out);
      Console::print(out);
    }
  });
}

}  // namespace graph
