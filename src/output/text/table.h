#pragma once

#include <concepts>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "passes/source_places.h"

namespace graph {

/// A cell's list, whose items are already escaped for the table that it goes into.
struct List {
  /// The lists of one function can be quadratic in its size, so together they have this limit.
  static constexpr std::size_t most_items = 50'000'000;

  [[nodiscard]] static std::string item(std::string_view text, bool is_json);

  void add(std::string_view escaped) { items.append(items.empty() ? "" : ",").append(escaped); }

  std::string items = {};  // with commas between them
  bool is_map = false;     // so JSON has an object
};

struct Cell {
  /// Nothing, a text, a number, a truth value, a place in the source or a list.
  using Value =
      std::variant<std::monostate, std::string, std::size_t, double, bool, InliningChain, List>;

  Cell() = default;

  template <std::convertible_to<Value> T>
  Cell(T given, bool doubtful = false) : value(std::move(given)), is_doubtful(doubtful) {}

  Value value;

  /// Text shows a '?' after the value. In JSON the value stays as it is, and its row gains a key.
  bool is_doubtful = false;
};

[[nodiscard]] inline Cell cell_of(Name name, bool is_doubtful = false) {
  return name.empty() ? Cell(std::monostate(), is_doubtful) : Cell(name.str(), is_doubtful);
}

struct Column {
  enum Kind : std::uint8_t {
    word,    // a space in it is written \20, so that it stays one field for awk
    symbol,  // a word that can be demangled on request
    number,  // aligned on the right
    phrase,  // it may hold spaces, so it comes last
  };
  enum Shown : std::uint8_t { always, only_as_text, only_as_json, never };

  std::string_view key;
  Kind kind = word;
  Shown shown = always;
};

/// Rows, as aligned text or as JSON Lines.
class Table {
 public:
  enum class Style : std::uint8_t { text, text_without_header, json };
  using Print = std::function<void(std::string_view)>;

  Table(std::vector<Column> columns, Style style, bool demangles, Print print);

  /// Rows that are ready to be added.
  struct Batch {
    std::string json;
    std::vector<std::string> texts;  // the cells that are shown, row by row
    std::size_t text_bytes = 0;

    [[nodiscard]] bool is_full() const;
  };

  /// Takes a cell for each column, shown or not. Threads may each prepare a batch at once.
  void prepare(std::initializer_list<Cell> cells, Batch&) const;

  void add(Batch);

  /// Prints the rows that still wait. With no row at all, there is no header either.
  void flush();

 private:
  [[nodiscard]] bool shows(const Column&) const;
  void add_text(std::string text);

  std::vector<Column> columns_;
  Style style_;
  bool demangles_;
  Print print_;
  std::vector<Column::Kind> kinds_;  // of the columns shown
  std::vector<std::size_t> widths_;
  std::vector<std::string> waiting_;  // text cells, row by row
  std::size_t waiting_bytes_ = 0;
  std::string json_;
  bool is_empty_ = true;
};

}  // namespace graph
