#pragma once

#include <iconv.h>

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <type_traits>

namespace graph {

inline constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";

/// Turns UTF-16 or UTF-32 into UTF-8, one piece of a file after another.
class Decoder {
 public:
  /// Empty unless `start` begins with the byte-order mark of one of those. Throws Failure.
  [[nodiscard]] static std::optional<Decoder> for_file(std::string_view start);

  /// Appends the text of `bytes`, mark and all. A character that is cut off at their end waits for
  /// the next call. Returns false at bytes that are no character.
  [[nodiscard]] bool decode(std::string_view bytes, std::string& text);

 private:
  struct Close {
    void operator()(iconv_t converter) const { iconv_close(converter); }
  };

  explicit Decoder(const char* encoding);

  std::unique_ptr<std::remove_pointer_t<iconv_t>, Close> converter_;
  std::string waiting_;
};

}  // namespace graph
