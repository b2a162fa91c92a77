#pragma once

#include <fmt/core.h>

#include <concepts>
#include <cstdint>
#include <string>
#include <string_view>

#include "support/ids.h"

namespace graph {

/// Writes JSON as it goes, on one line, so that a million blocks need no tree in memory.
class Json {
 public:
  explicit Json(std::string& out) : out_(out) {}

  /// `contents` writes the members or the items.
  void object(std::invocable auto contents) { bracket('{', contents, '}'); }
  void array(std::invocable auto contents) { bracket('[', contents, ']'); }

  Json& key(std::string_view name);

  /// A byte that cannot be shown becomes the text `\XX`, so the result is always UTF-8.
  void string(std::string_view text);
  void number(std::uint64_t value) { token(std::to_string(value)); }
  /// The digits after the sixth would only be the noise of rounding.
  void real(double value) { token(fmt::format("{:.6g}", value)); }
  void boolean(bool value) { token(value ? "true" : "false"); }
  /// For a value that is already JSON.
  void raw(std::string_view text) { token(text); }
  void null() { token("null"); }

  template <class Id>
  void id(Id value) {
    value == no_id<Id> ? null() : number(index_of(value));
  }

 private:
  void token(std::string_view text);

  void bracket(char open, auto& contents, char close) {
    token({&open, 1});
    needs_comma_ = false;
    contents();
    out_ += close;
    needs_comma_ = true;
  }

  std::string& out_;
  bool needs_comma_ = false;
};

[[nodiscard]] inline std::string json_string(std::string_view text) {
  std::string out;
  Json(out).string(text);
  return out;
}

/// Appends one object and a line end.
void json_line(std::string& out, std::invocable<Json&> auto members) {
  Json json(out);
  json.object([&] { members(json); });
  out += '\n';
}

}  // namespace graph
