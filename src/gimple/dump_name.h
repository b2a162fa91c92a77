#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace graph::gimple {

/// The parts of a name that GCC gives a dump, such as `x.c.015t.cfg`.
struct DumpName {
  /// A pass on one function's GIMPLE, an interprocedural pass, a pass on RTL, or the front end.
  enum class Kind : char { tree = 't', ipa = 'i', rtl = 'r', language = 'l' };

  std::string base;
  std::uint32_t number;  // It grows along the pipeline.
  Kind kind;
  std::string pass;

  [[nodiscard]] bool is_of_gimple() const { return kind == Kind::tree || kind == Kind::ipa; }
};

[[nodiscard]] std::optional<DumpName> parse_dump_name(std::string_view path);

}  // namespace graph::gimple
