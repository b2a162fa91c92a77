// graph check
#include "cli/commands.h"
#include "cli/reader.h"
#include "llvm/releases.h"
#include "passes/unreachable.h"
#include "support/parallel.h"

namespace graph {
namespace {

struct CheckOptions {
  CommonOptions common;

  void declare(OptionParser& parser) {
    parser.add_number("--llvm", common.llvm_release, llvm::Releases::oldest_exact, 999,
                      "Judge LLVM IR as release N does (14 or later)");
    common.declare_library_folders(parser);
    common.declare(parser);
  }
};

void run_check(const CheckOptions& options, Console& console) {
  console.treat_faults_as_results();
  for_each_input(options.common, {Part::verification}, console, [&](InputFile& input) {
    parallel_for(input.selected().size(), options.common.threads, [&](std::size_t index) {
      const FunctionId id = input.selected()[index];
      if (const Flow flow = input.examine(id); flow.is_exact)
        warn_of_unreachable_blocks(input.module().functions[id], flow.cfg, input.faults(id));
    });
  });
}

}  // namespace

Action check_command(OptionParser& parser) { return make_action(parser, run_check); }

}  // namespace graph
