#include "output/text/table.h"

#include <algorithm>
#include <cassert>

#include "output/text/source_json.h"
#include "support/demangle.h"
#include "support/text.h"

namespace graph {
namespace {

/// One C++ symbol can be thousands of characters long; it must not push all other rows that far.
constexpr std::size_t widest_column = 60;

/// A table can be far larger than its input, so rows are aligned and printed in batches.
constexpr std::size_t batch_cells = 500'000;
constexpr std::size_t most_waiting_bytes = 20'000'000;
constexpr std::size_t batch_bytes = 65536;

/// Of a long cell it only matters that it is too wide. A character has four bytes at most.
std::size_t width_of_cell(std::string_view text) {
  return width_of(text.substr(0, 4 * (widest_column + 1)));
}

void write_cell(Json& json, const Cell::Value& cell) {
  if (const auto* text = std::get_if<std::string>(&cell)) return json.string(*text);
  if (const auto* number = std::get_if<std::size_t>(&cell)) return json.number(*number);
  if (const auto* truth = std::get_if<bool>(&cell)) return json.boolean(*truth);
  if (const auto* real = std::get_if<double>(&cell)) return json.real(*real);
  if (const auto* chain = std::get_if<InliningChain>(&cell)) return write_places(json, *chain);
  if (const auto* list = std::get_if<List>(&cell))
    return json.raw(list->is_map ? '{' + list->items + '}' : '[' + list->items + ']');
  json.null();
}

/// Makes a text printable, and writes each of the `separators` in it as `\XX`.
std::string as_field(std::string_view text, std::string_view separators) {
  std::string shown = printable(text);
  if (shown.find_first_of(separators) == std::string::npos) return shown;
  std::string field;
  for (const char c : shown)
    field += separators.find(c) == std::string_view::npos ? std::string{c} : '\\' + hex_byte(c);
  return field;
}

std::string text_of(const Cell::Value& cell, Column::Kind kind, bool demangles) {
  if (const auto* number = std::get_if<std::size_t>(&cell)) return std::to_string(*number);
  if (const auto* truth = std::get_if<bool>(&cell)) return *truth ? "yes" : "no";
  if (const auto* real = std::get_if<double>(&cell)) return rounded(*real);
  if (const auto* chain = std::get_if<InliningChain>(&cell); chain != nullptr && !chain->empty())
    return printable(spell_place(chain->back()) +
                     (chain->size() > 1 ? " > " + spell_inlined(*chain, 2) : ""));
  if (const auto* list = std::get_if<List>(&cell); list != nullptr && !list->items.empty())
    return list->items;
  const auto* text = std::get_if<std::string>(&cell);
  if (text == nullptr || text->empty()) return "-";
  if (demangles && kind == Column::symbol) return printable(demangle(*text));
  return as_field(*text, kind == Column::phrase ? "" : " ");
}

}  // namespace

std::string List::item(std::string_view text, bool is_json) {
  return is_json ? json_string(text) : as_field(text, " ,=");
}

Table::Table(std::vector<Column> columns, Style style, bool demangles, Print print)
    : columns_(std::move(columns)), style_(style), demangles_(demangles), print_(std::move(print)) {
  for (const Column& column : columns_)
    if (shows(column)) kinds_.push_back(column.kind);
  widths_.resize(kinds_.size());
}

bool Table::shows(const Column& column) const {
  return column.shown == Column::always ||
         column.shown == (style_ == Style::json ? Column::only_as_json : Column::only_as_text);
}

bool Table::Batch::is_full() const {
  return json.size() >= batch_bytes || text_bytes >= batch_bytes;
}

void Table::prepare(std::initializer_list<Cell> cells, Batch& batch) const {
  assert(cells.size() == columns_.size());
  const auto for_each_shown = [&](auto visit) {
    for (std::size_t i = 0; i < columns_.size(); ++i)
      if (shows(columns_[i])) visit(columns_[i], cells.begin()[i]);
  };
  if (style_ == Style::json) {
    json_line(batch.json, [&](Json& json) {
      for_each_shown([&](const Column& column, const Cell& cell) {
        write_cell(json.key(column.key), cell.value);
      });
      if (std::any_of(cells.begin(), cells.end(),
                      [](const Cell& cell) { return cell.is_doubtful; }))
        json.key("doubtful").boolean(true);
    });
  } else {
    for_each_shown([&](const Column& column, const Cell& cell) {
      batch.texts.push_back(text_of(cell.value, column.kind, demangles_));
      if (cell.is_doubtful) batch.texts.back() += '?';
      batch.text_bytes += sizeof(std::string) + batch.texts.back().size();
    });
  }
}

void Table::add_text(std::string text) {
  const std::size_t column = waiting_.size() % widths_.size();
  if (const std::size_t own = width_of_cell(text); own <= widest_column)
    widths_[column] = std::max(widths_[column], own);
  waiting_bytes_ += text.size();
  waiting_.push_back(std::move(text));
  if (column + 1 == widths_.size() &&
      (waiting_.size() >= batch_cells || waiting_bytes_ >= most_waiting_bytes))
    flush();
}

void Table::add(Batch batch) {
  if (!batch.texts.empty() && std::exchange(is_empty_, false) && style_ == Style::text)
    for (const Column& column : columns_)
      if (shows(column)) add_text(std::string(column.key));
  for (std::string& text : batch.texts) add_text(std::move(text));
  json_ += batch.json;
  if (json_.size() >= batch_bytes) flush();
}

void Table::flush() {
  std::string out = std::exchange(json_, {});
  for (std::size_t i = 0; i < waiting_.size(); ++i) {
    const std::size_t column = i % widths_.size();
    const bool is_last = column + 1 == widths_.size();
    const std::size_t padding =
        widths_[column] - std::min(widths_[column], width_of_cell(waiting_[i]));
    if (kinds_[column] == Column::number) out.append(padding, ' ');
    out += waiting_[i];
    if (kinds_[column] != Column::number && !is_last) out.append(padding, ' ');
    out += is_last ? "\n" : "  ";
  }
  waiting_.clear();
  waiting_bytes_ = 0;
  print_(out);
}

}  // namespace graph
