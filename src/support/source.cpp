#include "support/source.h"

#include <algorithm>

#include "support/encoding.h"
#include "support/line_cleaner.h"
#include "support/markdown.h"

namespace graph {
namespace {

std::ptrdiff_t count_visible(std::string_view text) {
  return std::count_if(text.begin(), text.end(),
                       [](char c) { return static_cast<unsigned char>(c) > ' '; });
}

}  // namespace

Source::Source(std::string name, std::string_view text, std::uint32_t first_line,
               std::vector<Cut> cuts)
    : name_(std::move(name)), bytes_(text), first_line_(first_line), cuts_(std::move(cuts)) {}

Source Source::load(const std::string& path) {
  return clean(name_of_input(path), FileBytes::load(path));
}

Source Source::clean(std::string name, FileBytes bytes, Search search) {
  Source source(std::move(name), "");
  source.bytes_ = std::move(bytes);
  source.decode();
  if (const auto code = extract_fenced_code(source.text())) source.replace_text(*code);
  source.clean_lines(
      has_colour_codes(source.text().substr(0, search == Search::start ? sample_size : SIZE_MAX)));
  return source;
}

bool Source::remove_late_colour_codes() {
  if (!cuts_.empty() || !has_colour_codes(text())) return false;
  clean_lines(true);
  return true;
}

std::string_view Source::text() const {
  const std::string_view all = bytes_.view();
  return all.substr(all.starts_with(byte_order_mark) ? byte_order_mark.size() : 0);
}

/// Bytes that cannot be decoded stay as they are, for diagnose_binary to explain.
void Source::decode() {
  std::optional<Decoder> decoder = Decoder::for_file(bytes_.view());
  std::string decoded;
  if (!decoder || !decoder->decode(bytes_.view(), decoded)) return;
  refuse_if_huge(name_, decoded.size());
  bytes_ = FileBytes(std::string_view(decoded).substr(byte_order_mark.size()));
}

void Source::clean_lines(bool has_colour) {
  LineCleaner cleaner(text());
  if (!has_colour && !cleaner.removes_prefixes()) return;
  std::string clean;
  clean.reserve(text().size());
  std::uint32_t number = first_line_;
  for (std::string_view rest = text(); !rest.empty(); ++number) {
    const TextLine line = take_line(rest);
    clean += cleaner.clean(line.text, number, cuts_);
    // A lone CR would join the LF of a line that has become empty, and so lose that line.
    clean += line.end == "\r" ? "\n" : line.end;
  }
  replace_text(clean);
}

void Source::replace_text(std::string_view text) {
  has_lost_text_ = has_lost_text_ || count_visible(text) != count_visible(this->text());
  bytes_ = FileBytes(text);
}

}  // namespace graph
