#pragma once

#include <functional>
#include <memory>
#include <string_view>

#include "cli/console.h"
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
};

/// Makes a command's options, has them declare themselves, and binds them to `run`.
template <class Options>
[[nodiscard]] Action make_action(OptionParser& parser, void (*run)(const Options&, Console&)) {
  auto options = std::make_shared<Options>();
  options->declare(parser);
  return [options = std::move(options), run](Console& console) { run(*options, console); };
}

}  // namespace graph
