#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <initializer_list>
#include <string_view>

// The marks that a block, an instruction or an edge can carry, and how each looks in every format.
// To add a mark, add its name to `Mark` and its row to `mark_table`, at the same position.
namespace graph {

enum class Mark : std::uint8_t {
  faulty,         // a block that has a fault
  faulty_code,    // the instruction that has the fault
  fault_message,  // the row that describes the fault
  missing,        // a node for a label that is not defined
  external,       // a function whose code is elsewhere
  synthetic,      // a node that is not in the program, such as the common end of all paths
  loop_depth_1,
  loop_depth_2,
  loop_depth_3,
  loop_depth_4,  // or deeper
  irreducible_region,
  back_edge,
  irreducible_edge,
  unreachable,
  doubt,
  added,
  removed,
  changed,
  old_form,  // an instruction as it was before a pass, if it is not known to be gone
  new_form,  // the same instruction after the pass
  comment,   // a row of text from an analysis
  runs,      // the row that says how often a block runs
  source,    // a row that gives a line of the program's source
  heat_1,    // A weight on a block or an instruction is shown as one of these five shades.
  heat_2,
  heat_3,
  heat_4,
  heat_5,
  sliced,
  maybe_sliced,
  outside_slice,
  bundled,
};

enum class Stroke : std::uint8_t { solid, dashed, dotted };

struct Style {
  std::string_view colour = {};  // a name that Graphviz and CSS both know; empty for the default
  Stroke stroke = Stroke::solid;
  bool bold = false;
  std::string_view fill = {};  // #rrggbb; empty for none
};

struct MarkRow {
  /// SVG and the page get their rules from `style`, unless picture.css has rules for the class.
  enum class Css : std::uint8_t { from_style, in_style_sheet };

  Mark mark;
  std::string_view css_class;  // empty if SVG and the page show the same fact in another way
  Style style;
  std::string_view sign = {};  // starts a marked row in DOT and Mermaid, which cannot shade a row
  Css css = Css::from_style;
};

/// Where two marks set the same property, the later row wins. Red is kept for faults and for what
/// was removed.
inline constexpr auto mark_table = [] {
  using enum Mark;
  using enum Stroke;
  constexpr auto sheet = MarkRow::Css::in_style_sheet;
  return std::to_array<MarkRow>({
      {faulty, "faulty", {"red", solid, true}, "", sheet},
      {faulty_code, "wrong", {"red"}, ">>", sheet},
      {fault_message, "fault", {"red"}, "", sheet},
      {missing, "missing", {"red", dashed}, "", sheet},
      {external, "external", {"dimgray", dashed}, "", sheet},
      {synthetic, "notional", {"dimgray", dotted}, "", sheet},
      // The layout of SVG and the page shades each loop as a whole.
      {loop_depth_1, "", {.fill = "#eef4fc"}, "", sheet},
      {loop_depth_2, "", {.fill = "#dae7f8"}, "", sheet},
      {loop_depth_3, "", {.fill = "#c6daf4"}, "", sheet},
      {loop_depth_4, "", {.fill = "#b2cdf0"}, "", sheet},
      {irreducible_region, "tangled", {.fill = "#fdebd3"}, "", sheet},
      {back_edge, "back", {.bold = true}, "", sheet},
      {irreducible_edge, "irreducible", {"darkorange", solid, true}, "", sheet},
      {unreachable, "faded", {"darkgray"}, "", sheet},
      // DOT uses this colour only for a row of a changed block, since a record has one colour.
      {doubt, "doubt", {"red"}, "", sheet},
      {added, "added", {"forestgreen", solid, true, "#d2f6dc"}, "", sheet},
      {removed, "removed", {"red", dashed, false, "#ffe1e0"}, "", sheet},
      {changed, "changed", {.fill = "#fff8dc"}, "", sheet},
      {old_form, "old-form", {"dimgray"}, "", sheet},
      {new_form, "new-form", {"blueviolet"}, "", sheet},
      {comment, "comment", {.fill = "#e3e8ee"}, ";"},
      {runs, "runs", {.fill = "#e3e8ee"}, ";"},
      {source, "source", {.fill = "#dff3ef"}, ";"},
      {heat_1, "heat-1", {.fill = "#fff1dc"}, "▁"},
      {heat_2, "heat-2", {.fill = "#ffe0b3"}, "▂"},
      {heat_3, "heat-3", {.fill = "#ffcb88"}, "▄"},
      {heat_4, "heat-4", {.fill = "#ffb25e"}, "▆"},
      {heat_5, "heat-5", {.fill = "#ff9838"}, "█"},
      {sliced, "sliced", {.fill = "#dcebff"}, "*"},
      {maybe_sliced, "maybe-sliced", {.fill = "#fff1b8"}, "?"},
      {outside_slice, "faded", {"darkgray"}, "", sheet},
      {bundled, "bundled", {.fill = "#f1ecfb"}, "|"},
  });
}();

static_assert(
    [] {
      for (std::size_t i = 0; i < mark_table.size(); ++i)
        if (static_cast<std::size_t>(mark_table[i].mark) != i) return false;
      return true;
    }(),
    "the rows of mark_table must be in the order of Mark");

/// A set of marks. A loop over it yields their rows, in the order of the table.
class MarkSet {
 public:
  using Bits = std::uint64_t;
  static_assert(mark_table.size() <= 8 * sizeof(Bits), "Bits needs a wider type");

  struct Iterator {
    Bits rest;
    const MarkRow& operator*() const {
      return mark_table[static_cast<std::size_t>(std::countr_zero(rest))];
    }
    void operator++() { rest &= rest - 1; }
    bool operator==(const Iterator&) const = default;
  };

  constexpr MarkSet() = default;
  constexpr MarkSet(std::initializer_list<Mark> marks) {
    for (const Mark mark : marks) add(mark);
  }

  constexpr void add(Mark mark) { bits_ |= bit_of(mark); }
  constexpr void add(MarkSet marks) { bits_ |= marks.bits_; }

  [[nodiscard]] constexpr bool has(Mark mark) const { return (bits_ & bit_of(mark)) != 0; }
  [[nodiscard]] constexpr bool empty() const { return bits_ == 0; }
  [[nodiscard]] constexpr MarkSet among(MarkSet marks) const { return of(bits_ & marks.bits_); }
  [[nodiscard]] constexpr MarkSet without(MarkSet marks) const { return of(bits_ & ~marks.bits_); }
  bool operator==(const MarkSet&) const = default;

  [[nodiscard]] Iterator begin() const { return {bits_}; }
  [[nodiscard]] static Iterator end() { return {0}; }

 private:
  static constexpr Bits bit_of(Mark mark) { return Bits{1} << static_cast<unsigned>(mark); }

  static constexpr MarkSet of(Bits bits) {
    MarkSet marks;
    marks.bits_ = bits;
    return marks;
  }

  Bits bits_ = 0;
};

/// What a difference says of a block or an edge. Other colours must not be mistaken for these.
inline constexpr MarkSet change_marks = {Mark::added, Mark::removed, Mark::changed};

/// The marks of a row that a difference shows as neither added nor removed.
inline constexpr MarkSet form_marks = {Mark::old_form, Mark::new_form};

/// An edge with one of these does not show its kind, and shows the mark even in a bare picture.
inline constexpr MarkSet marks_that_hide_kind = {Mark::missing, Mark::added, Mark::removed};

inline constexpr MarkSet fading_marks = {Mark::unreachable, Mark::outside_slice};

/// The marks of an edge that closes a cycle.
inline constexpr MarkSet cycle_marks = {Mark::back_edge, Mark::irreducible_edge};

/// One of the `count` marks from `first` on, for a level that counts from 1. A level that is too
/// high gets the last of them.
[[nodiscard]] constexpr Mark mark_at_level(Mark first, unsigned count, unsigned level) {
  return static_cast<Mark>(static_cast<unsigned>(first) + (level < count ? level : count) - 1);
}

}  // namespace graph
