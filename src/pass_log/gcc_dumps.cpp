#include "pass_log/gcc_dumps.h"

#include <fmt/core.h>

#include <algorithm>
#include <deque>
#include <filesystem>
#include <unordered_map>

#include "driver/read.h"
#include "driver/tools/compression.h"
#include "gimple/dump.h"
#include "gimple/dump_name.h"
#include "pass_log/recorder.h"
#include "support/files.h"
#include "support/text.h"

namespace graph::pass_log {
namespace {

using gimple::DumpName;

struct PassFile {
  std::string path;
  std::string name;  // for messages and JSON
  DumpName dump;

  [[nodiscard]] bool is_interprocedural() const { return dump.kind == DumpName::Kind::ipa; }

  /// GCC has an `sra` of each kind, and its options tell them apart in this way too.
  [[nodiscard]] std::string pass() const {
    return (is_interprocedural() ? "ipa-" : "") + dump.pass;
  }

  /// This pass is the first to run on a function after each series of interprocedural passes.
  [[nodiscard]] bool is_fixup() const { return dump.pass.starts_with("fixup_cfg"); }
};

struct DumpedFunction {
  std::string symbol;
  Excerpt excerpt;  // It is empty if the function is not wanted.
};

std::optional<DumpName> name_of_dump(std::string_view path) {
  return gimple::parse_dump_name(without_compression_suffix(path));
}

/// What a pass has to say stands between a function's header and its code, and is left out.
Excerpt excerpt_of(const gimple::Body& body, const Source& source, const Lines& lines) {
  return {.text = fmt::format("{}\n{}\n", slice(source.text(), body.source),
                              slice(source.text(), body.code)),
          .first_line = lines.position(body.code.begin).line - 1,
          .file = source.name(),
          .language = &gimple_dumps};
}

/// The functions that have a CFG. One with no header is from the summary with which an
/// interprocedural pass ends, which gives no symbol and shows none of that pass's work.
std::vector<DumpedFunction> functions_in(const PassFile& file, const LogRequest& request) {
  InputPath input(file.path);
  input.name = file.name;
  const Source source = load_source(input, request.tools);
  const Lines lines = source.lines();
  const gimple::Dump dump = gimple::parse(source.text());
  std::vector<DumpedFunction> functions;
  for (const gimple::Body& body : dump.bodies) {
    if (!body.has_header || body.blocks.empty()) continue;
    DumpedFunction& function = functions.emplace_back(DumpedFunction{std::string(body.symbol), {}});
    if (request.wants(function.symbol)) function.excerpt = excerpt_of(body, source, lines);
  }
  return functions;
}

/// Hands each function of each file to its recorder.
class GccLogBuilder {
 public:
  GccLogBuilder(const LogRequest& request, bool has_every_pass)
      : request_(request), has_every_pass_(has_every_pass) {}

  void add(const PassFile& file, const std::vector<DumpedFunction>& functions) {
    log_.passes.insert(file.pass());
    const Banner banner{.pass = file.pass(), .unit = Banner::Unit::function};
    for (const DumpedFunction& function : functions) {
      Entry& entry = entry_for(function.symbol);
      const bool follows_inliner =
          entry.last_file != nullptr && entry.last_file->is_interprocedural();
      entry.last_file = &file;
      if (function.excerpt.text.empty()) continue;
      // The work of ipa-icf, which dumps no code, first shows in the dump of ipa-cp.
      if (!has_every_pass_ || file.pass() == "ipa-cp" || (file.is_fixup() && !follows_inliner))
        entry.recorder.add_filtered_pass();
      entry.recorder.add_function(function.excerpt, {banner, side_effects_, false, false, false});
    }
    if (file.dump.pass == "optimized") record_deletions(file);
  }

  Log finish() {
    for (Entry& entry : entries_) log_.functions.push_back(std::move(entry.recorder.history()));
    log_.has_banner = true;
    return std::move(log_);
  }

 private:
  struct Entry {
    Recorder recorder;
    const PassFile* last_file = nullptr;
  };

  Entry& entry_for(const std::string& symbol) {
    Entry*& entry = by_symbol_[symbol];
    if (entry == nullptr)
      entry = &entries_.emplace_back(Entry{{{symbol}, request_.keeps_every_text}});
    return *entry;
  }

  /// Most passes skip some functions, but this last one runs on all that are left.
  void record_deletions(const PassFile& last) {
    for (Entry& entry : entries_) {
      if (entry.last_file == &last) continue;
      entry.recorder.history().gone_after = last.pass();
      entry.recorder.history().deleted_by.add(unlogged_pass);
    }
  }

  const LogRequest& request_;
  bool has_every_pass_;
  const SideEffects side_effects_;
  std::deque<Entry> entries_;
  std::unordered_map<std::string, Entry*> by_symbol_;
  Log log_;
};

/// The dumps of GIMPLE among the files, in the order in which their passes ran.
std::vector<PassFile> in_order_of_passes(std::span<const std::string> paths) {
  std::vector<PassFile> files;
  for (const std::string& path : paths)
    if (const auto name = name_of_dump(path); name && name->is_of_gimple())
      files.push_back({path, path, *name});
  std::stable_sort(files.begin(), files.end(), [](const PassFile& a, const PassFile& b) {
    return a.dump.number < b.dump.number;
  });
  return files;
}

Log read_pass_files(const std::vector<PassFile>& files, const LogRequest& request) {
  // Nobody asks for the dump of a fixup by name, so one of them is the sign of -fdump-tree-all.
  GccLogBuilder builder(request,
                        std::any_of(files.begin(), files.end(), std::mem_fn(&PassFile::is_fixup)));
  for (const PassFile& file : files) builder.add(file, functions_in(file, request));
  return builder.finish();
}

/// GCC leaves the dumps of an earlier compilation in place, if the next does not run their passes.
/// Such a dump is older than all those that every compilation writes from its start.
std::optional<std::string> note_on_stale_dumps(const std::vector<PassFile>& files) {
  std::vector<std::filesystem::file_time_type> times;
  std::optional<std::filesystem::file_time_type> start;
  for (const PassFile& file : files) {
    std::error_code unknown;
    times.push_back(std::filesystem::last_write_time(file.path, unknown));
    if (contains("original gimple debug earlydebug", file.pass()))
      start = std::min(start.value_or(times.back()), times.back());
  }
  const auto count =
      std::count_if(times.begin(), times.end(), [&](auto time) { return time < start; });
  if (count == 0) return std::nullopt;
  return counted(static_cast<std::size_t>(count), "dump") +
         " may be left from an earlier compilation, and would then give wrong steps; delete the "
         "dumps and compile again";
}

}  // namespace

std::optional<std::string> dump_base_of(std::string_view path) {
  const std::optional<DumpName> name = name_of_dump(path);
  if (!name) return std::nullopt;
  return name->base;
}

Log read_gcc_dumps(std::span<const std::string> paths, const LogRequest& request) {
  const std::vector<PassFile> files = in_order_of_passes(paths);
  Log log = read_pass_files(files, request);
  if (auto note = note_on_stale_dumps(files)) log.notes.push_back(std::move(*note));
  return log;
}

Log read_gcc_dumps(const CompilerRun& gcc, const LogRequest& request) {
  gcc.run();
  std::vector<PassFile> files = in_order_of_passes(list_folder(gcc.folder()));
  for (PassFile& file : files) file.name = fmt::format("{}({})", gcc.path(), file.pass());
  return read_pass_files(files, request);
}

}  // namespace graph::pass_log
