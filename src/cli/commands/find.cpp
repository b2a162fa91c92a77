// graph find
#include "cli/commands.h"
#include "cli/reader.h"
#include "driver/opcode_list.h"
#include "output/text/json.h"
#include "support/text.h"

namespace graph {
namespace {

struct FindOptions {
  std::string opcodes;  // with commas between them
  CommonOptions common;

  void declare(OptionParser& parser) {
    parser.add_value({.names = "OPCODES",
                      .value = "",
                      .help = "Such as br, or load,store",
                      .repeat = Option::Repeat::is_error,
                      .is_required = true},
                     opcodes);
    parser.add_check([this]() -> std::string {
      if (!common.files.empty()) return "";
      return "name the opcodes and then a file, as in 'graph find br,ret file.ll'";
    });
    common.declare(parser);
  }
};

constexpr std::size_t match_batch_bytes = 65536;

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
                               module.notation.spell(match.block.label.name, Scope::label)));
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

void run_find(const FindOptions& options, Console& console) {
  const auto write = options.common.json ? write_json : write_text;
  OpcodeList opcodes(options.opcodes);
  for_each_input(options.common, Parts(), console, [&](InputFile& input) {
    OpcodeList own(options.opcodes);
    const auto wanted = own.match(input.module());
    if (options.common.files.size() == 1) own.refuse_unknown();
    input.slot.then([&opcodes, own] { opcodes.merge(own); });
    std::string out;
    const Lines lines = input.source().lines();
    for (const FunctionId id : input.selected()) {
      const Function& function = input.module().functions[id];
      for (const Block& block : function.blocks)
        for (const Instruction& instruction : function.instructions[block.instructions])
          if (wanted[instruction.opcode])
            write(input,
                  {function, block, instruction,
                   lines.position(input.module().origins.source_of(instruction.span).begin)},
                  out);
      if (out.size() < match_batch_bytes) continue;
      input.slot.pass(out, Console::print);
      out.clear();
    }
    input.slot.pass(out, Console::print);
  });
  opcodes.refuse_unknown();
}

}  // namespace

Action find_command(OptionParser& parser) { return make_action(parser, run_find); }

}  // namespace graph
