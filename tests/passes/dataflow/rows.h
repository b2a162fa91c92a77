#pragma once

#include <iterator>
#include <set>
#include <sstream>

#include "helpers.h"

namespace graph::test {

/// The cells of each row of a table whose cells hold no blanks.
inline std::vector<Strings> cells_of_rows(const std::string& table) {
  std::vector<Strings> rows;
  for (const std::string& line : lines_of(table)) {
    std::istringstream words(line);
    rows.emplace_back(std::istream_iterator<std::string>(words),
                      std::istream_iterator<std::string>());
  }
  return rows;
}

/// The items of a cell such as `a,b`, or none for `-`.
inline Strings items_of_cell(const std::string& cell) {
  Strings items;
  std::istringstream list(cell == "-" ? "" : cell);
  for (std::string item; std::getline(list, item, ',');) items.push_back(item);
  return items;
}

/// Names the first few items that only one of the sets has.
inline void check_same_items(const std::set<std::string>& found,
                             const std::set<std::string>& expected) {
  std::string differences;
  for (const std::string& item : found)
    if (differences.size() < 200 && !expected.contains(item)) differences += "\n  extra: " + item;
  for (const std::string& item : expected)
    if (differences.size() < 400 && !found.contains(item)) differences += "\n  missing: " + item;
  BOOST_CHECK_MESSAGE(differences.empty(), differences);
}

}  // namespace graph::test
