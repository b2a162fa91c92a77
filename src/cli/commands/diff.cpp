// graph diff
#include "cli/commands.h"
#include "cli/keep_until_exit.h"
#include "cli/pictures/output_sink.h"
#include "cli/reader.h"
#include "output/model/diff_picture.h"
#include "output/model/entities_picture.h"
#include "output/text/diff_json.h"
#include "output/text/diff_text.h"
#include "output/writers/file_names.h"
#include "passes/diff/line_cache.h"
#include "support/failure.h"
#include "support/parallel.h"

namespace graph {
namespace {

struct DiffOptions {
  PictureOptions picture;
  CommonOptions common;
  bool stat = false;
  std::vector<std::string> ignore;

  void declare(OptionParser& parser) {
    parser.add_flag("--stat", stat, "Print only a line for each thing that differs");
    parser.add_list(
        {"--ignore", "LIST", "Leave out flags, attributes or metadata; join them with commas"},
        ignore);
    picture.declare(parser);
    common.declare(parser, CommonOptions::Inputs::functions_of_two_files);
  }
};

Ignored parse_ignored(const std::vector<std::string>& lists) {
  Ignored ignored;
  for (const std::string& list : lists) {
    for (const std::string_view word : split_at_commas(list)) {
      if (word == "flags")
        ignored.flags = true;
      else if (word == "attributes")
        ignored.attributes = true;
      else if (word == "metadata")
        ignored.metadata = true;
      else
        throw Failure(
            fmt::format("--ignore takes flags, attributes and metadata, not {}", quote(word)));
    }
  }
  return ignored;
}

using Listings = std::array<std::unique_ptr<ModuleListing>, 2>;

Listings list_modules(std::array<Input*, 2> inputs, const CommonOptions& common, Ignored ignored) {
  Listings listings;
  parallel_for(inputs.size(), common.threads, [&](std::size_t side) {
    Input& input = *inputs[side];
    const Choice choice{input.selected(), common.patterns.empty(),
                        [&](FunctionId id) { return input.examine(id).targets; }};
    listings[side] =
        std::make_unique<ModuleListing>(input.module(), choice, ignored, common.threads);
  });
  return listings;
}

using FunctionPair = ModuleDifference::FunctionPair;

Change change_of(const FunctionPair& pair, bool differs) {
  if (pair.old_id == no_id<FunctionId>) return Change::added;
  if (pair.new_id == no_id<FunctionId>) return Change::removed;
  return differs ? Change::changed : Change::none;
}

class Differ {
 public:
  Differ(const DiffOptions& options, const Listings& listings, Input& before, Input& after)
      : options_(options),
        before_(before),
        after_(after),
        old_listing_(*listings[0]),
        new_listing_(*listings[1]),
        difference_(compare(old_listing_, new_listing_)),
        changes_(difference_.functions.size()) {}

  void print(bool has_colour) {
    const bool json = options_.common.json;
    const Lines old_lines = json ? before_.source().lines() : Lines("");
    const Lines new_lines = json ? after_.source().lines() : Lines("");
    const Origin old_origin{before_.source().name(), before_.module(), old_lines};
    const Origin new_origin{after_.source().name(), after_.module(), new_lines};
    const DiffRows rows{old_origin, new_origin, options_.stat};
    const DiffStyle style{has_colour, options_.stat};

    const auto describe_entity = [&](std::size_t index, std::string& out) {
      json ? write_entity_change_json(difference_, difference_.entities[index], rows, out)
           : write_entity_change(difference_, difference_.entities[index], style, out);
    };
    const auto describe_function = [&](std::size_t index, std::string& out) {
      with_listings(index, [&](const Listing& before, const Listing& after) {
        if (change_of(difference_.functions[index], !are_identical(before, after)) == Change::none)
          return;
        const Difference difference = compare(before, after);
        const Change change = changes_[index] =
            change_of(difference_.functions[index], !difference.is_empty());
        if (change == Change::none) return;
        json ? write_difference_json(difference, change, rows, out)
             : write_difference(difference, change, style, out);
      });
    };
    const unsigned threads = options_.common.threads;
    parallel_in_order(difference_.entities.size(), threads, describe_entity, Console::print);
    parallel_in_order(changes_.size(), threads, describe_function, Console::print);
  }

  void draw(OutputSink& sink) {
    const std::vector<std::size_t> shown = choose_functions();
    const bool draws_entities = has_room_for_entities(sink, shown.size());
    const std::size_t count = shown.size() + (draws_entities ? 1 : 0);
    if (count == 0 && !options_.common.quiet)
      Console::say("there are no differences, so there is nothing to draw");
    if (options_.common.patterns.empty()) sink.look_for_leftovers(".diff");
    const RenderOptions render_options = sink.render_options(after_.source().name());
    const auto draw_one = [&](std::size_t index, std::string& out) {
      Picture picture = index < shown.size() ? draw_function(shown[index], render_options)
                                             : draw_entity_changes(difference_, render_options);
      name_files(picture);
      if (!draws_entities && !difference_.entities.empty())
        picture.notes.push_back(undrawn_entities() + " not shown here");
      sink.format().write(picture, out);
    };
    constexpr std::size_t position_of_new_file = 1;
    sink.add_pictures(
        {position_of_new_file, {}, count, draw_one, count == 0 ? explain_sameness() : ""},
        [&] { return stems_of(shown, draws_entities); }, ".diff");
    if (!draws_entities && !difference_.entities.empty() && !options_.common.quiet)
      Console::say(undrawn_entities() + " not drawn; use -T html, or leave out -o, to see all");
  }

  [[nodiscard]] bool has_changes() const {
    return !difference_.entities.empty() ||
           std::any_of(changes_.begin(), changes_.end(),
                       [](Change change) { return change != Change::none; });
  }

 private:
  /// The files' names must be known before any is written, and the differences are too large to
  /// keep. So this only finds out which functions have changed. A function that -f names is drawn
  /// even if it has not.
  std::vector<std::size_t> choose_functions() {
    parallel_for(changes_.size(), options_.common.threads, [&](std::size_t index) {
      with_listings(index, [&](const Listing& before, const Listing& after) {
        changes_[index] = change_of(difference_.functions[index], differ(before, after));
      });
    });
    std::vector<std::size_t> shown;
    for (std::size_t i = 0; i < changes_.size(); ++i)
      if (changes_[i] != Change::none || !options_.common.patterns.empty()) shown.push_back(i);
    return shown;
  }

  /// In a file that holds one graph, a function's comes first.
  [[nodiscard]] bool has_room_for_entities(const OutputSink& sink, std::size_t functions) const {
    return !difference_.entities.empty() && (functions == 0 || !sink.takes_one_graph(1));
  }

  [[nodiscard]] std::string undrawn_entities() const {
    const std::size_t count = difference_.entities.size();
    return fmt::format("{} outside functions {}", counted(count, "change"),
                       count == 1 ? "is" : "are");
  }

  /// All the functions are named, so that what a file is called does not depend on what changed.
  [[nodiscard]] std::vector<std::string> stems_of(const std::vector<std::size_t>& shown,
                                                  bool draws_entities) const {
    std::vector<std::string> names;
    for (std::size_t i = 0; i < changes_.size(); ++i)
      names.push_back(function_at(i).mention.name.str());
    names.emplace_back("outside-functions");
    const std::vector<std::string> all = file_stems(names);
    std::vector<std::string> stems;
    stems.reserve(shown.size() + 1);
    for (const std::size_t index : shown) stems.push_back(all[index] + ".diff");
    if (draws_entities) stems.push_back(all.back() + ".diff");
    return stems;
  }

  /// Returns nothing after a fault, which could hide a difference. It also returns nothing with -f,
  /// where an empty result means that a pattern did not match.
  [[nodiscard]] std::string explain_sameness() {
    if (!options_.common.patterns.empty() ||
        before_.all_faults(options_.common.threads).has_errors() ||
        after_.all_faults(options_.common.threads).has_errors())
      return "";
    return fmt::format("no differences between {} and {}", before_.source().name(),
                       after_.source().name());
  }

  [[nodiscard]] const Function& function_at(std::size_t index) const {
    const FunctionPair& pair = difference_.functions[index];
    return pair.new_id == no_id<FunctionId> ? before_.module().functions[pair.old_id]
                                            : after_.module().functions[pair.new_id];
  }

  /// A function that one file lacks is compared with an empty one.
  void with_listings(std::size_t index,
                     const std::function<void(const Listing&, const Listing&)>& use) const {
    Function nothing;
    nothing.mention.name = function_at(index).mention.name;
    std::optional<Listing> empty;
    const auto listing_of = [&](const ModuleListing& side, FunctionId id) -> const Listing& {
      LineCache cache;
      return id == no_id<FunctionId> ? empty.emplace(side, nothing, Targets(), cache)
                                     : *side.functions[id];
    };
    const FunctionPair& pair = difference_.functions[index];
    use(listing_of(old_listing_, pair.old_id), listing_of(new_listing_, pair.new_id));
  }

  Picture draw_function(std::size_t index, const RenderOptions& render_options) {
    std::span<const Diagnostic> faults;
    if (changes_[index] != Change::removed)
      faults = after_.faults(difference_.functions[index].new_id).all();
    Picture picture;
    with_listings(index, [&](const Listing& before, const Listing& after) {
      picture = draw_difference(compare(before, after), faults, render_options);
    });
    picture.list_entry.change = changes_[index];
    picture.list_entry.blocks = function_at(index).blocks.size();
    picture.list_entry.instructions = function_at(index).instructions.size();
    return picture;
  }

  void name_files(Picture& picture) const {
    picture.list_entry.old_file = before_.source().name();
    if (!picture.bare)
      picture.titles.push_back(
          printable(fmt::format("from {} to {}", before_.source().name(), after_.source().name())));
  }

  const DiffOptions& options_;
  Input& before_;
  Input& after_;
  ModuleListing& old_listing_;
  ModuleListing& new_listing_;
  ModuleDifference difference_;
  std::vector<Change> changes_;  // of each pair of functions
};

void check_call(const DiffOptions& options) {
  if (options.common.files.size() != 2)
    throw Failure("'diff' takes two files, as in 'graph diff old.ll new.ll'");
  if (options.common.operands[0] == "-" && options.common.operands[1] == "-")
    throw Failure("only one of the two files can be standard input");
  if (options.stat && options.picture.asks_for_pictures())
    throw Failure("--stat prints text, so it cannot go with -T, -o or -d");
  if (!options.picture.asks_for_pictures()) options.picture.refuse_show();
}

void run_diff(const DiffOptions& options, Console& console) {
  check_call(options);
  const Ignored ignored = parse_ignored(options.ignore);
  std::optional<OutputSink> sink;
  if (options.picture.asks_for_pictures())
    sink.emplace(options.common, options.picture, console, OutputSink::Folders::one);
  if (sink && sink->format().is_data()) throw Failure("for a difference as JSON, use --json alone");

  const auto compare_inputs = [&](Input& before, Input& after) {
    if (before.module().notation.scan != after.module().notation.scan)
      throw Failure(fmt::format("{} and {} are in different languages",
                                quote(before.source().name()), quote(after.source().name())));
    Listings listings = list_modules({&before, &after}, options.common, ignored);
    Differ differ(options, listings, before, after);
    sink ? differ.draw(*sink) : differ.print(console.colours_results());
    if (sink) sink->finish();
    if (differ.has_changes())
      console.raise_status(Status::different);
    else if (const std::string_view omissions = after.module().entities->omissions;
             !omissions.empty())
      console.note(after.source().name(), std::string(omissions));
    keep_until_exit(std::move(listings));
  };
  const Parts parts = Parts{Part::edges, Part::entities} |
                      (sink ? parts_for_details | sink->parts_for_facts() : Parts());
  // As in diff(1), status 1 is for differences, and faults are trouble.
  Reader reader(options.common, parts, console, Status::failure);
  reader.read_pair(compare_inputs);
  reader.finish();
}

}  // namespace

Action diff_command(OptionParser& parser) { return make_action(parser, run_diff); }

}  // namespace graph
