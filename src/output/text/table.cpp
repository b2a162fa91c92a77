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
constexpr std::size_t batch_bytes = 65536;

void write_cell(Json& json, const Cell::Value& cell) {
  if (const auto* text = std::get_if<std::string>(&cell)) return json.string(*text);
  if (const auto* number = std::get_if<std::size_t>(&cell)) return json.number(*number);
  if (const auto* truth = std::get_if<bool>(&cell)) return json.boolean(*truth);
  if (const auto* real = std::get_if<double>(&cell)) return json.real(*real);
  if (const auto* chain = std::get_if<InliningChain>(&cell)) return write_places(json, *chain);
  json.null();
}

std::string text_of(const Cell::Value& cell, Column::Kind kind, bool demangles) {
  if (const auto* number = std::get_if<std::size_t>(&cell)) return std::to_string(*number);
  if (const auto* truth = std::get_if<bool>(&cell)) return *truth ? "yes" : "no";
  if (const auto* real = std::get_if<double>(&cell)) return rounded(*real);
  if (const auto* chain = std::get_if<InliningChain>(&cell); chain != nullptr && !chain->empty())
    return printable(spell_place(chain->back()) +
                     (chain->size() > 1 ? " > " + spell_inlined(*chain, 2) : ""));
  const auto* text = std::get_if<std::string>(&cell);
  if (text == nullptr || text->empty()) return "-";
  if (demangles && kind == Column::symbol) return printable(demangle(*text));
  std::string shown = printable(*text);
  if (kind == Column::phrase || shown.find(' ') == std::string::npos) return shown;
  std::string joined;
  for (const char c : shown) joined += c == ' ' ? "\\20" : std::string{c};
  return joined;
}

}  // namespace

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
  return json.size() >= batch_bytes || texts.size() * sizeof(std::string) >= batch_bytes;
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
    });
  }
}

void Table::add_text(std::string text) {
  const std::size_t column = waiting_.size() % widths_.size();
  if (const std::size_t own = width_of(text); own <= widest_column)
    widths_[column] = std::max(widths_[column], own);
  waiting_.push_back(std::move(text));
  if (column + 1 == widths_.size() && waiting_.size() >= batch_cells) flush();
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
    const std::size_t padding = widths_[column] - std::min(widths_[column], width_of(waiting_[i]));
    if (kinds_[column] == Column::number) out.append(padding, ' ');
    out += waiting_[i];
    if (kinds_[column] != Column::number && !is_last) out.append(padding, ' ');
    out += is_last ? "\n" : "  ";
  }
  waiting_.clear();
  print_(out);
}

}  // namespace graph
