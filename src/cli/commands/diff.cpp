// graph diff
#include <list>
#include <unordered_map>

#include "cli/commands.h"
#include "cli/pictures/output_sink.h"
#include "cli/reader.h"
#include "output/model/diff_picture.h"
#include "output/text/diff_text.h"
#include "output/writers/file_names.h"
#include "support/failure.h"
#include "support/parallel.h"

namespace graph {
namespace {

struct DiffOptions {
  PictureOptions picture;
  CommonOptions common;

  void declare(OptionParser& parser) {
    picture.declare(parser);
    common.declare(parser);
  }
};

/// The old and the new function of one name. An id is `no_id` if that file lacks the function.
struct FunctionPair {
  FunctionId old_id;
  FunctionId new_id;
  Change change = Change::none;
};

Change change_of(const FunctionPair& pair, bool differs) {
  if (pair.old_id == no_id<FunctionId>) return Change::added;
  if (pair.new_id == no_id<FunctionId>) return Change::removed;
  return differs ? Change::changed : Change::none;
}

/// Returns the pairs in the new file's order, followed by the functions that were removed.
std::vector<FunctionPair> pair_by_name(const Input& before, const Input& after) {
  const auto name_in = [](const Input& input, FunctionId id) {
    return input.module().functions[id].mention.name;
  };
  std::unordered_map<Name, std::list<FunctionId>> waiting;
  for (const FunctionId id : before.selected()) waiting[name_in(before, id)].push_back(id);
  std::vector<FunctionPair> pairs;
  for (const FunctionId id : after.selected()) {
    std::list<FunctionId>& olds = waiting[name_in(after, id)];
    pairs.push_back({olds.empty() ? no_id<FunctionId> : olds.front(), id});
    if (!olds.empty()) olds.pop_front();
  }
  for (const FunctionId id : before.selected())
    if (const auto& olds = waiting[name_in(before, id)]; !olds.empty() && olds.front() <= id)
      pairs.push_back({id, no_id<FunctionId>});
  return pairs;
}

class Differ {
 public:
  Differ(const DiffOptions& options, Console& console, Input& before, Input& after)
      : options_(options),
        console_(console),
        before_(before),
        after_(after),
        pairs_(pair_by_name(before, after)) {}

  void print() {
    const Lines old_lines = options_.common.json ? before_.source().lines() : Lines("");
    const Lines new_lines = options_.common.json ? after_.source().lines() : Lines("");
    const Origin old_origin{before_.source().name(), before_.module(), old_lines};
    const Origin new_origin{after_.source().name(), after_.module(), new_lines};
    const auto describe = [&](std::size_t index, std::string& out) {
      with_listings(pairs_[index], [&](const Listing& before, const Listing& after) {
        const Difference difference = compare(before, after);
        const Change change = pairs_[index].change =
            change_of(pairs_[index], !difference.is_empty());
        if (change == Change::none) return;
        options_.common.json
            ? write_difference_json(difference, change, old_origin, new_origin, out)
            : write_difference(difference, change, console_.colours_results(), out);
      });
    };
    parallel_in_order(pairs_.size(), options_.common.threads, describe, Console::print);
  }

  /// A function that -f names is drawn even if it has not changed.
  void draw(OutputSink& sink) {
    // The files' names must be known before any is written, and the differences are too large to
    // keep. So a first pass only finds out which functions have changed.
    parallel_for(pairs_.size(), options_.common.threads, [&](std::size_t index) {
      with_listings(pairs_[index], [&](const Listing& before, const Listing& after) {
        pairs_[index].change = change_of(pairs_[index], differ(before, after));
      });
    });
    std::vector<std::string> names;
    for (const FunctionPair& pair : pairs_) names.push_back(function_of(pair).mention.name.str());
    const std::vector<std::string> all_stems = file_stems(names);
    std::vector<std::string> stems;
    std::vector<FunctionPair> shown;
    for (std::size_t i = 0; i < pairs_.size(); ++i) {
      if (pairs_[i].change == Change::none && options_.common.patterns.empty()) continue;
      shown.push_back(pairs_[i]);
      stems.push_back(all_stems[i] + ".diff");
    }
    if (shown.empty() && !options_.common.quiet)
      Console::say("no function differs, so there is nothing to draw");
    if (options_.common.patterns.empty()) sink.look_for_leftovers(".diff");
    const auto draw_pair = [&](std::size_t index, std::string& out) {
      with_listings(shown[index], [&](const Listing& before, const Listing& after) {
        sink.format().write(picture_of(compare(before, after), shown[index], sink), out);
      });
    };
    constexpr std::size_t position_of_new_file = 1;
    sink.add_pictures(
        {position_of_new_file,
         {},
         shown.size(),
         draw_pair,
         shown.empty() ? explain_sameness() : ""},
        [&] { return stems; }, ".diff");
  }

  [[nodiscard]] bool has_changes() const {
    return std::any_of(pairs_.begin(), pairs_.end(),
                       [](const FunctionPair& pair) { return pair.change != Change::none; });
  }

 private:
  /// Returns nothing after a fault, which could hide a difference. It also returns nothing with -f,
  /// where an empty result means that a pattern did not match.
  [[nodiscard]] std::string explain_sameness() {
    if (!options_.common.patterns.empty() ||
        before_.all_faults(options_.common.threads).has_errors() ||
        after_.all_faults(options_.common.threads).has_errors())
      return "";
    return fmt::format("no function differs between {} and {}", before_.source().name(),
                       after_.source().name());
  }

  [[nodiscard]] const Function& function_of(const FunctionPair& pair) const {
    return pair.new_id == no_id<FunctionId> ? before_.module().functions[pair.old_id]
                                            : after_.module().functions[pair.new_id];
  }

  /// A function that one file lacks is compared with an empty one.
  void with_listings(const FunctionPair& pair,
                     const std::function<void(const Listing&, const Listing&)>& use) const {
    Function nothing;
    nothing.mention.name = function_of(pair).mention.name;
    const auto list = [&](Input& input, FunctionId id) {
      if (id == no_id<FunctionId>) return Listing(input.module(), nothing, {});
      return Listing(input.module(), input.module().functions[id], input.examine(id).targets);
    };
    use(list(before_, pair.old_id), list(after_, pair.new_id));
  }

  Picture picture_of(const Difference& difference, const FunctionPair& pair,
                     const OutputSink& sink) {
    std::span<const Diagnostic> faults;
    if (pair.change != Change::removed) faults = after_.faults(pair.new_id).all();
    Picture picture =
        draw_difference(difference, faults, sink.render_options(after_.source().name()));
    picture.list_entry.change = pair.change;
    picture.list_entry.old_file = before_.source().name();
    picture.list_entry.blocks = function_of(pair).blocks.size();
    picture.list_entry.instructions = function_of(pair).instructions.size();
    if (!picture.bare)
      picture.titles.push_back(
          printable(fmt::format("from {} to {}", before_.source().name(), after_.source().name())));
    return picture;
  }

  const DiffOptions& options_;
  Console& console_;
  Input& before_;
  Input& after_;
  std::vector<FunctionPair> pairs_;
};

void compare_inputs(const DiffOptions& options, Console& console, OutputSink* sink, Input& before,
                    Input& after) {
  if (before.module().notation.scan != after.module().notation.scan)
    throw Failure(fmt::format("{} and {} are in different languages", quote(before.source().name()),
                              quote(after.source().name())));
  Differ differ(options, console, before, after);
  sink != nullptr ? differ.draw(*sink) : differ.print();
  if (sink != nullptr) sink->finish();
  if (differ.has_changes()) console.raise_status(Status::different);
}

void run_diff(const DiffOptions& options, Console& console) {
  if (options.common.files.size() != 2)
    throw Failure("'diff' takes two files, as in 'graph diff old.ll new.ll'");
  if (options.common.files[0] == "-" && options.common.files[1] == "-")
    throw Failure("only one of the two files can be standard input");
  std::optional<OutputSink> sink;
  if (options.picture.asks_for_pictures())
    sink.emplace(options.common, options.picture, console, OutputSink::Folders::one);
  if (sink && sink->format().is_data()) throw Failure("for a difference as JSON, use --json alone");

  // As in diff(1), status 1 is for differences, and faults are trouble.
  Reader reader(options.common, parts_for_details, console, Status::failure);
  reader.read(0, [&](Input& before) {
    reader.read(1, [&](Input& after) {
      compare_inputs(options, console, sink ? &*sink : nullptr, before, after);
    });
  });
  reader.finish();
}

}  // namespace

Action diff_command(OptionParser& parser) { return make_action(parser, run_diff); }

}  // namespace graph
