#include "support/foreign_text.h"

#include <fmt/core.h>

#include <algorithm>

#include "support/binary_format.h"
#include "support/text.h"

namespace graph {
namespace {

using namespace std::string_view_literals;

constexpr std::string_view unmarked_utf16 =
    "this file is in UTF-16 with no byte-order mark; save it as UTF-8, or convert it with "
    "'iconv -f UTF-16LE -t UTF-8'";
constexpr std::string_view damaged =
    "this file starts as UTF-16 or UTF-32 does, but holds bytes that are neither; save it again, "
    "as UTF-8";

bool has_wide_byte_order_mark(std::string_view text) {
  return text.starts_with("\0\0\xFE\xFF"sv) || text.starts_with("\xFF\xFE") ||
         text.starts_with("\xFE\xFF");
}

/// The driver converts most of these formats, so the messages are for the places that take only
/// text.
std::optional<std::string> diagnose_format(BinaryFormat format) {
  switch (format) {
    case BinaryFormat::none:
      return std::nullopt;
    case BinaryFormat::bitcode:
      return "this is LLVM bitcode, which this command does not take";
    case BinaryFormat::object:
    case BinaryFormat::archive:
      return "this is compiled code, which this command does not take";
    default:
      return "this file is compressed, in a way that this command does not undo; unpack it first";
  }
}

/// ASCII in UTF-16 with no byte-order mark has a NUL in every other byte.
bool alternates_with_nul(std::string_view text) {
  constexpr std::size_t sample = 16;
  if (text.size() < sample) return false;
  for (std::size_t at = 1; at < sample; ++at)
    if ((text[at] == '\0') == (text[at - 1] == '\0')) return false;
  return true;
}

/// A tenth of the bytes of compressed data are control characters, and more of those of machine
/// code. A string in IR may hold as many, but the first word has none.
bool is_full_of_controls(std::string_view text) {
  const auto is_control = [](unsigned char c) {
    return c < '\t' || (c > '\r' && c < ' ' && c != '\x1B');
  };
  const auto is_no_text = [&](unsigned char c) { return is_control(c) || c > '~'; };
  constexpr std::ptrdiff_t most = 8;
  const std::string_view sample = text.substr(0, 1024);
  return std::ranges::any_of(sample.substr(0, sample.find_first_of(" \"")), is_no_text) &&
         std::ranges::count_if(sample, is_control) > std::max(most, std::ssize(sample) / 16);
}

std::string_view name_of_foreign_blank(char32_t code) {
  if (code == 0xA0 || code == 0x202F || code == 0x2007) return "no-break space";
  if (code >= 0x200B && code <= 0x200D) return "zero-width character";
  if ((code >= 0x2000 && code <= 0x200A) || code == 0x3000) return "typographic space";
  return "";
}

}  // namespace

std::optional<std::string> diagnose_binary(std::string_view text) {
  if (auto message = diagnose_format(binary_format_of(text))) return message;
  if (has_wide_byte_order_mark(text)) return std::string(damaged);
  if (alternates_with_nul(text)) return std::string(unmarked_utf16);
  if (is_full_of_controls(text)) return "this is a binary file, in no format that graph reads";
  return std::nullopt;
}

std::optional<std::string> diagnose_pipe(const Source& source) {
  if (!source.is_empty_pipe()) return std::nullopt;
  return "the input is empty; did the command that was to write it fail?";
}

std::optional<std::string> diagnose_blank(char32_t code) {
  const std::string_view what = name_of_foreign_blank(code);
  if (what.empty()) return std::nullopt;
  return fmt::format(
      "{} (U+{:04X}), as text from a web page or a PDF often has; replace each one with a plain "
      "space",
      what, static_cast<std::uint32_t>(code));
}

std::string diagnose_character(std::string_view text, std::string_view name_advice) {
  const Character character = first_character(text);
  const auto code = static_cast<std::uint32_t>(character.code);
  if (character.size > 0)
    if (auto message = diagnose_blank(code)) return *message;
  if (code >= 0x2018 && code <= 0x201F)
    return fmt::format("curly quote (U+{:04X}); replace it with a straight {}", code,
                       code < 0x201C ? "\"'\"" : "'\"'");
  if (code == 0x2212 || (code >= 0x2010 && code <= 0x2015))
    return fmt::format("typographic dash (U+{:04X}); replace it with a plain '-'", code);
  if (code == 0x1B) return "a terminal's colour code; save the IR again with colour turned off";
  const std::string_view advice = code >= 0x80 ? name_advice : "";
  return character.size == 0 ? fmt::format("unexpected byte 0x{:02X}{}", code, advice)
                             : fmt::format("unexpected character U+{:04X}{}", code, advice);
}

}  // namespace graph
