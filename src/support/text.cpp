#include "support/text.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <bit>
#include <charconv>

#include "support/byte_search.h"

namespace graph {
namespace {

std::string with_point(const std::string& number) {
  return number.find_first_of(".en") == std::string::npos ? number + ".0" : number;
}

}  // namespace
namespace {

bool is_continuation(char byte) { return (byte & 0xC0) == 0x80; }

bool is_unsafe(char32_t code) {
  const bool control = code < 0x20 || (code >= 0x7F && code <= 0x9F);
  const bool reorders = (code >= 0x2028 && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
  return control || reorders || code == 0xFFFE || code == 0xFFFF;
}

}  // namespace

bool is_number(std::string_view text) {
  return !text.empty() && std::all_of(text.begin(), text.end(), is_digit);
}

std::uint32_t leading_number(std::string_view text) {
  std::uint32_t number = 0;
  std::from_chars(text.data(), text.data() + text.size(), number);
  return number;
}

bool contains(WordList list, std::string_view word) {
  if (word.empty() || word.find(' ') != std::string_view::npos) return false;
  for (std::size_t at = list.find(word); at != std::string_view::npos;
       at = list.find(word, at + 1)) {
    const std::size_t end = at + word.size();
    if ((at == 0 || list[at - 1] == ' ') && (end == list.size() || list[end] == ' ')) return true;
  }
  return false;
}

std::string_view take_word(WordList& list) {
  const std::string_view word = list.substr(0, list.find(' '));
  list.remove_prefix(std::min(word.size() + 1, list.size()));
  return word;
}

std::vector<std::string_view> split_words(WordList list) {
  std::vector<std::string_view> words;
  while (!list.empty()) words.push_back(take_word(list));
  return words;
}

std::vector<std::string_view> split_at_commas(std::string_view list) {
  std::vector<std::string_view> parts;
  for (std::size_t begin = 0; begin <= list.size(); begin += parts.back().size() + 1)
    parts.push_back(list.substr(begin, list.find(',', begin) - begin));
  return parts;
}

std::string_view trim(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of(' '), text.size()));
  return text.substr(0, text.find_last_not_of(' ') + 1);
}

std::string rounded(double number) {
  return number >= 100 && number < 1e15 ? fmt::format("{:.0f}", number)
                                        : fmt::format("{:.3g}", number);
}

std::string shortest_real(double value) { return with_point(fmt::format("{}", value)); }
std::string shortest_real(float value) { return with_point(fmt::format("{}", value)); }

std::string lower_case(std::string_view text) {
  std::string lower(text);
  for (char& c : lower)
    if (is_letter(c)) c |= 0x20;
  return lower;
}

std::string extension_of(std::string_view path) {
  const std::size_t last = path.find_last_of("./");
  return last == std::string_view::npos || path[last] == '/' ? ""
                                                             : lower_case(path.substr(last + 1));
}

Character first_character(std::string_view text) {
  const auto lead = static_cast<unsigned char>(text[0]);
  const auto size = static_cast<std::size_t>(std::countl_one(lead));
  if (size == 0) return {lead, 1};
  if (size == 1 || size > 4 || size > text.size()) return {lead, 0};
  char32_t code = lead & (0x7FU >> size);
  for (const char byte : text.substr(1, size - 1)) {
    if (!is_continuation(byte)) return {lead, 0};
    code = code << 6 | static_cast<char32_t>(byte & 0x3F);
  }
  constexpr std::array<char32_t, 5> least = {0, 0, 0x80, 0x800, 0x10000};
  const bool valid = code >= least[size] && code <= 0x10FFFF && (code < 0xD800 || code > 0xDFFF);
  return valid ? Character{code, size} : Character{lead, 0};
}

std::string to_utf8(char32_t code) {
  if (code < 0x80) return {static_cast<char>(code)};
  std::string bytes(code < 0x800 ? 2 : code < 0x10000 ? 3 : 4, '\0');
  for (std::size_t i = bytes.size() - 1; i > 0; --i, code >>= 6)
    bytes[i] = static_cast<char>(0x80 | (code & 0x3F));
  bytes[0] = static_cast<char>(0xF00 >> bytes.size() | code);
  return bytes;
}

std::size_t printable_size(std::string_view text) {
  const Character character = first_character(text);
  return is_unsafe(character.code) ? 0 : character.size;
}

std::string hex_byte(char byte) { return fmt::format("{:02X}", static_cast<unsigned char>(byte)); }

std::string printable(std::string_view text) {
  const std::size_t plain = find_byte(text, [](auto c, auto) { return (c < ' ') | (c > '~'); });
  std::string safe(text.substr(0, plain));
  text.remove_prefix(plain);
  while (!text.empty()) {
    const std::size_t size = printable_size(text);
    if (size == 0)
      safe += '\\' + hex_byte(text[0]);
    else
      safe += text.substr(0, size);
    text.remove_prefix(std::max<std::size_t>(size, 1));
  }
  return safe;
}

std::string unescape_bytes(std::string_view text) {
  std::string plain;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const std::string_view code = text[at] == '\\' ? text.substr(at + 1, 2) : "";
    unsigned byte = 0;
    const char* const end = std::from_chars(code.data(), code.data() + code.size(), byte, 16).ptr;
    const bool is_hex = end == code.data() + 2;
    plain += is_hex ? static_cast<char>(byte) : text[at];
    if (is_hex) at += 2;
    if (code.starts_with('\\')) ++at;
  }
  return plain;
}

std::size_t character_start(std::string_view text, std::size_t offset) {
  if (offset >= text.size()) return text.size();
  for (std::size_t back = 0; back < 4 && back <= offset; ++back)
    if (!is_continuation(text[offset - back])) return offset - back;
  return offset;
}

std::size_t width_of(std::string_view text) {
  return text.size() -
         static_cast<std::size_t>(std::count_if(text.begin(), text.end(), is_continuation));
}

std::string quote(std::string_view text) {
  constexpr std::size_t longest = 100;
  const std::string_view kept = text.substr(0, character_start(text, longest));
  return fmt::format("'{}{}'", kept, kept.size() < text.size() ? "..." : "");
}

std::string alternatives(std::span<const std::string> names) {
  std::string list;
  for (std::size_t i = 0; i < names.size(); ++i) {
    if (i > 0) list += i + 1 == names.size() ? " or " : ", ";
    list += names[i];
  }
  return list;
}

std::string counted(std::uint64_t count, std::string_view noun) {
  return fmt::format("{} {}{}", count, noun, count == 1 ? "" : "s");
}

std::uint32_t stable_hash(std::string_view text) {
  std::uint32_t hash = 2166136261U;
  for (const char c : text) hash = (hash ^ static_cast<unsigned char>(c)) * 16777619U;
  return hash;
}

}  // namespace graph
