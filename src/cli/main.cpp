#include <csignal>
#include <new>

#include "cli/arguments.h"
#include "cli/inherited_state.h"
#include "cli/programs/bril_tools.h"
#include "support/failure.h"

namespace {

void report_lost_input(int) {
  graph::Console::fail_at_once(
      "graph: error: an input shrank or was lost while being read; try again\n");
}

}  // namespace

int main(int argc, char** argv) {
  graph::reset_inherited_state();
  // With this signal ignored, a write past the limit on file size fails, and can be explained.
  std::signal(SIGXFSZ, SIG_IGN);
  std::signal(SIGBUS, report_lost_input);

  graph::Console console;
  try {
    const std::vector<std::string> arguments(argv + 1, argv + argc);
    if (!graph::act_as_bril_tool(argv[0], arguments, console))
      graph::parse_arguments(arguments)(console);
  } catch (const graph::Failure& failure) {
    console.fail(failure.what());
  } catch (const std::bad_alloc&) {
    console.fail("out of memory");
  } catch (const std::exception& error) {
    console.fail(std::string("internal error: ") + error.what());
  }
  return static_cast<int>(console.status());
}
