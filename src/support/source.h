#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "support/file_bytes.h"
#include "support/lines.h"

namespace graph {

/// An input's name and text. The text stays where it is when a Source moves.
///
/// The text is what readers see: UTF-8, without colour codes, timestamps, a common margin or
/// Markdown around it. It keeps the lines of the user's file, and lines() restores the columns.
class Source {
 public:
  /// Where to look for colour codes. Searching all of a large module takes a twentieth of a run.
  enum class Search : std::uint8_t { whole, start };

  /// Takes a text as it is. A text from the middle of a file says on which line it starts there.
  Source(std::string name, std::string_view text, std::uint32_t first_line = 1,
         std::vector<Cut> cuts = {});

  /// Reads and cleans a file, or standard input for "-". Throws Failure.
  [[nodiscard]] static Source load(const std::string& path);

  /// Cleans bytes that have been read already.
  [[nodiscard]] static Source clean(std::string name, FileBytes, Search = Search::whole);

  /// Removes the colour codes that Search::start did not look for. Returns whether there were any.
  bool remove_late_colour_codes();

  [[nodiscard]] const std::string& name() const { return name_; }

  /// The contents, without a leading byte-order mark.
  [[nodiscard]] std::string_view text() const;

  /// That mark, if the file is in UTF-8 and has one.
  [[nodiscard]] std::string_view mark() const {
    return bytes_.view().substr(0, bytes_.view().size() - text().size());
  }

  [[nodiscard]] Lines lines() const { return Lines(text(), first_line_, cuts_); }

  /// Whether the file has more than white space that the text lacks.
  [[nodiscard]] bool has_lost_text() const { return has_lost_text_; }

  /// Whether a pipe gave no bytes, as it does after the command before it has failed.
  [[nodiscard]] bool is_empty_pipe() const { return bytes_.is_piped() && bytes_.view().empty(); }

 private:
  void decode();
  void clean_lines(bool has_colour);
  void replace_text(std::string_view text);

  std::string name_;
  FileBytes bytes_;
  std::uint32_t first_line_;
  std::vector<Cut> cuts_;
  bool has_lost_text_ = false;
};

}  // namespace graph
