#pragma once

#include <deque>
#include <map>
#include <string>
#include <unordered_map>
#include <vector>

#include "bril/program.h"
#include "support/files.h"
#include "support/source.h"

namespace graph::bril {

struct Unit;

/// What a function's name means in one file.
struct Callee {
  const Unit* unit = nullptr;
  const Function* function = nullptr;  // null where its import failed
  bool is_repeated = false;            // then this is the first of that name
};

/// One file of a program.
struct Unit {
  const Source& source;
  const Program& program;
  Diagnostics syntax_faults = {};
  Diagnostics import_faults = {};
  std::unordered_map<std::string_view, Callee> callees = {};
};

/// A program with all that it imports. A path is sought beside the file that names it, and then in
/// each of the folders. Each file is read once, so imports may run in a circle.
class Library {
 public:
  /// Throws Failure if a file that was found cannot be read.
  Library(const Source&, const Program&, std::vector<std::string> folders);

  /// The first is the program itself.
  [[nodiscard]] const std::deque<Unit>& units() const { return units_; }

 private:
  struct File {
    Source source;
    Program program = {};
  };

  /// An imported name, before it is traced to its definition.
  struct Link {
    Unit* from;
    const ImportedName* name;
    Unit* to;
    const Link* last = nullptr;  // of the chain that starts here, once that is known
  };

  Unit* find_unit(Unit& importer, const Word& path);
  void declare(Unit&);
  const Link& last_of_chain(Link&);
  void resolve(Link&);

  std::size_t suggestions_ = 0;
  std::vector<std::string> folders_;
  std::deque<File> files_;
  std::deque<Unit> units_;
  std::map<FileIdentity, Unit*> known_;
  std::map<std::pair<const Unit*, std::string_view>, Link> links_;
};

}  // namespace graph::bril
