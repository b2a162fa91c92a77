#pragma once

#include <optional>
#include <string>
#include <vector>

#include "cli/console.h"
#include "driver/selection.h"
#include "pass_log/read_log.h"

namespace graph {

/// A log that has been read, and the functions in it that -f selects.
struct LoadedLog {
  std::size_t position;
  std::string file;
  pass_log::Log log;
  std::vector<std::size_t> selected = {};
};

/// Reads the logs of passes that a command line names, and reports what is wrong with them.
class LogLoader {
 public:
  LogLoader(const CommonOptions& options, bool keeps_every_text, Console& console)
      : options_(options),
        keeps_every_text_(keeps_every_text),
        console_(console),
        selection_(options.patterns) {}

  /// Returns nothing if the log at this place on the command line cannot be used.
  [[nodiscard]] std::optional<LoadedLog> load(std::size_t position);

  /// Reports the patterns of -f that have matched nothing.
  void finish() { console_.fail_for_each(selection_.describe_misses()); }

 private:
  [[nodiscard]] pass_log::LogRequest make_request(std::optional<std::string>& complaint);
  [[nodiscard]] pass_log::Log read(const std::string& path, const pass_log::LogRequest&) const;
  void report_failure(const std::string& file, const std::function<void()>& work);
  void select_functions(LoadedLog&);

  const CommonOptions& options_;
  bool keeps_every_text_;
  Console& console_;
  Selection selection_;
};

}  // namespace graph
