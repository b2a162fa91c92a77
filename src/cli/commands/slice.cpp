// graph slice
#include "passes/dataflow/slice.h"

#include "cli/commands.h"
#include "cli/pictures/cfg_drawer.h"
#include "driver/criterion.h"
#include "output/model/slice_marks.h"
#include "output/text/matches.h"
#include "passes/dataflow/too_complex.h"

namespace graph {
namespace {

using dataflow::Membership;

struct SliceOptions {
  std::string value;
  bool is_forward = false;
  bool demangle = false;
  PictureOptions picture;
  CommonOptions common;

  void declare(OptionParser& parser) {
    parser.add_value({.names = "VALUE",
                      .value = "",
                      .help = "A value, a variable or a global, such as %x",
                      .repeat = Option::Repeat::is_error,
                      .is_required = true},
                     value);
    parser.add_check([this]() -> std::string {
      if (!common.files.empty()) return "";
      return "name the value and then a file, as in 'graph slice -f main %x file.ll'";
    });
    parser.add_flag("--forward", is_forward, "What depends on the value, not what it depends on");
    parser.add_flag("--demangle", demangle, "Show demangled names");
    picture.declare(parser);
    common.declare(parser);
  }

  [[nodiscard]] Direction direction() const {
    return is_forward ? Direction::forward : Direction::backward;
  }
};

/// Slices those of an input's selected functions that have the value.
class Slicer {
 public:
  Slicer(const SliceOptions& options, InputFile& input)
      : options_(options),
        input_(input),
        callees_(input.module(), dataflow::Callees::Scope::function),
        criterion_(options.value, input.module(), callees_.symbols()) {
    for (const FunctionId id : input.selected())
      if (criterion_.is_in(input.module().functions[id])) functions_.push_back(id);
  }

  [[nodiscard]] bool has_value() const { return !functions_.empty(); }

  [[nodiscard]] bool follows_physical_registers() const {
    return std::ranges::any_of(functions_, [&](FunctionId id) {
      return dataflow::has_only_physical_registers(input_.module(), input_.module().functions[id]);
    });
  }

  /// Returns whether any instruction was printed.
  bool print(const MatchStyle& style) {
    const Lines lines = input_.source().lines();
    const Origin origin{input_.source().name(), input_.module(), lines};
    bool has_output = false;
    parallel_in_order(
        functions_.size(), options_.common.threads,
        [&](std::size_t index, std::string& out) { write(origin, functions_[index], style, out); },
        [&](std::string_view text) {
          has_output = has_output || !text.empty();
          input_.slot.pass(text, Console::print);
        });
    return has_output;
  }

  void draw(OutputSink& sink) {
    input_.select(functions_);
    CfgDrawer(sink, input_)
        .add_all(".slice", [&](FunctionId id, const Flow& flow, Annotations& to) {
          annotate_slice(input_.module().functions[id], members_of(id, flow), to);
          to.notes.push_back((options_.is_forward ? "what depends on " : "what leads to ") +
                             options_.value);
        });
  }

 private:
  [[nodiscard]] IdVector<InstructionId, Membership> members_of(FunctionId id,
                                                               const Flow& flow) const {
    const Function& function = input_.module().functions[id];
    return dataflow::naming(function, [&] {
      const dataflow::ValueFlow values(callees_, function, flow);
      return slice(function, find_dependences(values, flow.cfg),
                   criterion_.vertices_in(values, options_.direction()), options_.direction());
    });
  }

  void write(const Origin& origin, FunctionId id, const MatchStyle& style, std::string& out) const {
    const Function& function = input_.module().functions[id];
    const auto members = members_of(id, input_.examine(id));
    for (const InstructionId each : members.ids()) {
      if (members[each] == Membership::outside) continue;
      Match match{function, function.def_use->block_of[each], each};
      if (members[each] == Membership::doubtful) match.doubt = "only if they share memory";
      (options_.common.json ? write_match_json : write_match)(origin, match, style, out);
    }
  }

  const SliceOptions& options_;
  InputFile& input_;
  dataflow::Callees callees_;
  Criterion criterion_;
  std::vector<FunctionId> functions_;
};

/// Calls `use` for each input that has the value. Throws Failure if none has.
void for_each_slicer(const SliceOptions& options, Parts parts, Console& console,
                     const std::function<void(InputFile&, Slicer&)>& use) {
  bool has_searched = false;
  bool has_found = false;
  Nearest nearest(options.value);
  for_each_input(options.common, parts | Parts{Part::semantics}, console, [&](InputFile& input) {
    Slicer slicer(options, input);
    Nearest own(options.value);
    if (slicer.has_value()) use(input, slicer);
    if (slicer.follows_physical_registers())
      input.slot.then([&, name = input.source().name()] {
        console.note(name,
                     "after register allocation a slice may miss instructions, since only the "
                     "target knows which registers overlap");
      });
    if (!slicer.has_value())
      for (const FunctionId id : input.selected())
        Criterion::suggest(input.module(), input.module().functions[id], own);
    input.slot.then([&, has_value = slicer.has_value(), best = own.best(),
                     has_functions = !input.selected().empty() || options.common.patterns.empty()] {
      has_searched = has_searched || has_functions;
      has_found = has_found || has_value;
      if (!best.empty()) nearest.consider(best);
    });
  });
  if (has_searched && !has_found)
    console.fail(fmt::format("no {}function has a value called {}{}",
                             options.common.patterns.empty() ? "" : "chosen ", quote(options.value),
                             did_you_mean(nearest.best())));
}

void draw_slices(const SliceOptions& options, Console& console) {
  if (options.picture.node_labels() == Labels::none)
    throw Failure("--labels none leaves no room to show a slice");
  OutputSink sink(options.common, options.picture, console);
  if (sink.format().is_data()) throw Failure("for a slice as JSON, use --json alone");
  for_each_slicer(options, CfgDrawer::parts_for(sink), console,
                  [&](InputFile&, Slicer& slicer) { slicer.draw(sink); });
  sink.finish();
}

void run_slice(const SliceOptions& options, Console& console) {
  if (options.picture.is_wanted_in_place_of_rows(options.common, "source"))
    return draw_slices(options, console);
  SourceFiles sources;
  const bool shows_source = options.picture.show.has("source");
  const MatchStyle style{options.demangle, shows_source, shows_source ? &sources : nullptr};
  const Parts parts = shows_source || options.common.json ? Parts{Part::edges, Part::debug_info}
                                                          : Parts{Part::edges};
  for_each_slicer(options, parts, console, [&](InputFile& input, Slicer& slicer) {
    if (slicer.print(style)) return;
    input.slot.then([&, name = input.source().name()] {
      console.note(name, quote(options.value) +
                             (options.is_forward ? " is never used"
                                                 : " gets its value from outside the function"));
    });
  });
  if (shows_source && console.status() != Status::failure)
    for (const std::string& note : sources.notes()) console.note("graph", note);
}

}  // namespace

Action slice_command(OptionParser& parser) { return make_action(parser, run_slice); }

}  // namespace graph
