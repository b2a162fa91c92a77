#pragma once

#include <functional>
#include <memory>
#include <string_view>

#include "cli/console.h"
#include "cli/operands.h"
#include "cli/option_parser.h"

namespace graph {

/// Runs a command with the options that its parser has filled in. It may throw Failure.
using Action = std::function<void(Console&)>;

/// Declares a command's options to a parser, and returns the action that will use them.
using DeclareCommand = Action(OptionParser&);

struct Command {
  std::string_view name;
  std::string_view summary;
  DeclareCommand* declare;
  std::string_view heading = {};  // in --help, of the group that starts with this command
};

/// Makes a command's options, has them declare themselves, and binds them to `run`.
template <class Options>
[[nodiscard]] Action make_action(OptionParser& parser, void (*run)(const Options&, Console&)) {
  auto options = std::make_shared<Options>();
  // The checks of a call must not open files, so for them each operand stands for one input.
  parser.add_check([&common = options->common] {
    common.files.assign(common.operands.begin(), common.operands.end());
    return std::string();
  });
  options->declare(parser);
  return [options = std::move(options), run](Console& console) {
    options->common.files = find_inputs(options->common, console);
    run(*options, console);
  };
}

}  // namespace graph
