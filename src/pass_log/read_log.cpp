#include "pass_log/read_log.h"

#include <fmt/core.h>

#include <map>
#include <memory>
#include <optional>
#include <set>

#include "driver/log_stream.h"
#include "pass_log/compilation.h"
#include "pass_log/dump_folder.h"
#include "pass_log/gcc_dumps.h"
#include "pass_log/restart_detector.h"
#include "support/failure.h"
#include "support/line_stream.h"
#include "support/text.h"

namespace graph::pass_log {
namespace {

/// Names the module of each function if the log has several, and the compilation if the module's
/// name is not enough.
void name_origins(std::vector<History>& functions) {
  std::map<std::string, std::set<std::size_t>> compilations;  // of each module
  for (const History& history : functions) compilations[history.module].insert(history.compilation);
  const bool has_several =
      !functions.empty() && functions.back().compilation > functions[0].compilation;
  const std::size_t modules = compilations.size() - compilations.count("");
  for (History& history : functions) {
    if (modules > 1) history.origin = history.module;
    if (has_several && (history.origin.empty() || compilations[history.module].size() > 1))
      history.origin +=
          fmt::format("{}compilation {}", history.origin.empty() ? "" : ", ", history.compilation);
    if (!has_several) history.compilation = 0;
  }
}

/// Where a log has one pass only, as with -print-after=gvn, other passes may have run between any
/// two dumps of a function.
void doubt_every_step(std::vector<History>& functions) {
  for (History& history : functions)
    for (std::size_t i = 1; i < history.steps.size(); ++i)
      history.steps[i].other_passes.add(unlogged_pass);
}

/// Hands each dump to the recorder of its function.
class LogBuilder : public LogListener {
 public:
  LogBuilder(std::string file, const LogRequest& request)
      : file_(std::move(file)),
        request_(request),
        compilation_(std::make_unique<Compilation>(request)) {}

  void on_banner(const Banner& banner) override {
    compilation_->end_module();
    if (restarts_.is_restart(banner)) end_compilation();
    compilation_->on_banner(banner);
    log_.has_banner = true;
    log_.passes.insert(banner.pass);
    times_.insert(banner.time);
  }

  void on_module(std::string_view id) override { compilation_->on_module(id); }

  bool begins_function(const std::string& name, std::string_view header) override {
    current_ = &compilation_->on_function(name, header);
    return current_->is_wanted && wants(llvm_dumps);
  }

  bool begins_machine_code(const std::string& name) override {
    if (!wants(mir_dumps)) return false;
    current_ = &compilation_->on_machine_code(name);
    return current_->is_wanted;
  }

  bool begins_loop() override {
    if (!wants(llvm_dumps)) return false;
    current_ = compilation_->on_loop();
    has_stray_loop_ = has_stray_loop_ || current_ == nullptr;
    return current_ != nullptr && current_->is_wanted;
  }

  void on_function(const Excerpt& excerpt) override {
    current_->recorder.add_function(excerpt, compilation_->context_for(*current_));
  }

  void on_loop(const Excerpt& excerpt) override {
    if (!current_->recorder.add_loop(excerpt, compilation_->context_for(*current_))) on_cut();
  }

  void on_cut() override {
    compilation_->on_cut();
    if (++cuts_ <= most_cuts_noted)
      log_.notes.push_back(describe_dump() + " is cut short, so it is left out");
  }

  void on_overflow() override {
    throw Failure(fmt::format("cannot read '{}': {} is over the limit of {} GB", file_,
                              describe_dump(), max_dump_bytes / 1'000'000'000));
  }

  void on_crash(std::string_view running) override {
    compilation_->on_cut();
    const std::string& function = compilation_->banner().function;
    if (!running.empty())
      crash_ = "the compiler crashed while running " + std::string(running);
    else if (crash_.empty())
      crash_ = "the compiler crashed; its last banner is " + describe_banner() +
               (function.empty() ? "" : " on " + quote(function));
  }

  void on_patch() override { log_.has_patches = true; }

  void on_garble(std::uint32_t line) override {
    if (!log_.garbled_line) log_.garbled_line = line;
  }

  [[nodiscard]] bool is_garbled() const { return log_.garbled_line.has_value(); }

  [[nodiscard]] bool has_banner() const { return log_.has_banner; }

  void fail(std::exception_ptr failure) { log_.failure = std::move(failure); }

  /// The next banner is the first of a new compilation.
  void restart() {
    end_compilation();
    restarts_ = {};
  }

  Log finish() {
    end_compilation();
    name_origins(log_.functions);
    if (log_.passes.size() == 1 && times_.size() == 1) doubt_every_step(log_.functions);
    if (cuts_ > most_cuts_noted)
      log_.notes.push_back(counted(cuts_ - most_cuts_noted, "more dump") +
                           " cut short and left out");
    if (!crash_.empty()) log_.notes.push_back(crash_);
    if (has_stray_loop_)
      log_.notes.emplace_back(
          "some loops are left out, since the log does not say whose they are; dump a function "
          "pass too, as with -print-after-all");
    return std::move(log_);
  }

 private:
  static constexpr std::size_t most_cuts_noted = 100;

  [[nodiscard]] bool wants(const DumpLanguage& language) const {
    return request_.tools.language.empty() || request_.tools.language == language.name;
  }

  void end_compilation() {
    for (History& history : compilation_->take_histories()) {
      history.compilation = compilation_number_;
      log_.functions.push_back(std::move(history));
    }
    compilation_ = std::make_unique<Compilation>(request_);
    ++compilation_number_;
  }

  [[nodiscard]] std::string describe_banner() const {
    const Banner& banner = compilation_->banner();
    if (banner.time == Banner::Time::start) return "at the start";
    return (banner.time == Banner::Time::before ? "before " : "after ") + banner.pass;
  }

  [[nodiscard]] std::string describe_dump() const {
    return "the dump of " + quote(current_->recorder.history().name) + " " + describe_banner();
  }

  std::string file_;
  const LogRequest& request_;
  Log log_;
  RestartDetector restarts_;
  std::unique_ptr<Compilation> compilation_;
  std::size_t compilation_number_ = 1;
  Compilation::Entry* current_ = nullptr;
  std::set<Banner::Time> times_;
  std::string crash_;
  std::size_t cuts_ = 0;
  bool has_stray_loop_ = false;
};

/// Whether a line amid the dumps starts a compiler's message, as `x.c:3:1: error: ...` does. In IR,
/// such words can stand only in a string.
bool starts_message(std::string_view line) {
  const std::string_view unquoted = line.substr(0, line.find('"'));
  for (const std::string_view word : {"error: ", "warning: ", "remark: ", "LLVM ERROR: "})
    if (const std::size_t at = unquoted.find(word); at != std::string_view::npos)
      return at == 0 || unquoted[at - 1] == ' ';
  return false;
}

class LogReader {
 public:
  LogReader(const std::string& path, const LogRequest& request)
      : request_(request), builder_(name_of_input(path), request) {}

  /// Returns false if there is no use in reading more.
  bool read_module(const std::vector<std::string>& files) {
    Splitter splitter(builder_);
    for (const std::string& file : files)
      if (LogStream stream(file, request_.tools); !read_stream(stream, splitter)) return false;
    splitter.finish();
    builder_.restart();
    return true;
  }

  void read_from(const CompilerRun& compiler) {
    Splitter splitter(builder_);
    if (LogStream stream(compiler); read_stream(stream, splitter)) splitter.finish();
  }

  Log finish() { return builder_.finish(); }

 private:
  bool read_stream(LogStream& stream, Splitter& splitter) {
    constexpr std::uint64_t lines_per_report = 1U << 18U;
    LineStream lines(
        stream.name(), [&](std::span<char> buffer) { return stream.read(buffer); },
        start_of_banner);
    if (!request_.accepts(lines.start())) return false;
    splitter.begin_file(lines.name());
    while (const std::optional<std::string_view> line = lines.next()) {
      splitter.add(*line, lines.line_number(), lines.cuts());
      if (stream.has_messages() && (!builder_.has_banner() || starts_message(*line)))
        request_.tools.on_message(*line);
      if (builder_.is_garbled()) return false;
      if (++lines_ % lines_per_report == 0) request_.on_progress(bytes_ + lines.bytes_read());
    }
    bytes_ += lines.bytes_read();
    await_writer(stream);
    return true;
  }

  /// The log of a compiler that has crashed is just what the user wants to see, so the failure is
  /// kept with the log.
  void await_writer(LogStream& stream) try { stream.finish(); } catch (const Failure&) {
    builder_.fail(std::current_exception());
  }

  const LogRequest& request_;
  LogBuilder builder_;
  std::uint64_t lines_ = 0;
  std::uint64_t bytes_ = 0;  // of the files that have been read to their end
};

Log compile_and_read(const std::string& path, const LogRequest& request) {
  const CompilerRun compiler(path, CompilerRun::Goal::log_of_passes, request.tools);
  if (compiler.writes_dump_files()) return read_gcc_dumps(compiler, request);
  LogReader reader(path, request);
  reader.read_from(compiler);
  return reader.finish();
}

}  // namespace

Log read_log(const std::string& path, const LogRequest& request) {
  if (has_compiler(path, request.tools) && is_loadable(path))
    return compile_and_read(path, request);
  LogReader reader(path, request);
  for (const std::vector<std::string>& files : files_of_log(path))
    if (!reader.read_module(files)) break;
  return reader.finish();
}

}  // namespace graph::pass_log
