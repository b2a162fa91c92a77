#include "bril/library.h"

#include "bril/parse.h"
#include "support/nearest.h"
#include "support/text.h"

namespace graph::bril {
namespace {

std::string path_in(std::string folder, std::string_view path) {
  if (path.starts_with('/')) return std::string(path);
  if (folder.empty() && path == "-") folder = ".";  // which is not standard input here
  if (!folder.empty() && !folder.ends_with('/')) folder += '/';
  return folder.append(path);
}

}  // namespace

Library::Library(const Source& source, const Program& program, std::vector<std::string> folders)
    : folders_(std::move(folders)) {
  units_.push_back({source, program});
  if (const auto identity = identify(source.name())) known_[*identity] = &units_.back();
  // NOLINTNEXTLINE(modernize-loop-convert): the list grows on the way
  for (std::size_t index = 0; index < units_.size(); ++index) declare(units_[index]);
  for (auto& entry : links_) resolve(entry.second);
  for (Unit& unit : units_) unit.import_faults.sort();
}

Unit* Library::find_unit(Unit& importer, const Word& path) {
  const std::string& name = importer.source.name();
  std::vector<std::string> folders = {name.substr(0, name.rfind('/') + 1)};
  folders.insert(folders.end(), folders_.begin(), folders_.end());
  for (const std::string& folder : folders) {
    const std::string candidate = path_in(folder, path.text);
    const std::optional<FileIdentity> identity = identify(candidate);
    if (!identity) continue;
    Unit*& unit = known_[*identity];
    if (unit != nullptr) return unit;
    File& file = files_.emplace_back(File{Source::load(candidate)});
    Parsed parsed = parse(file.source.text());
    file.program = std::move(parsed.program);
    return unit = &units_.emplace_back(Unit{file.source, file.program, parsed.diagnostics});
  }
  importer.import_faults.error("missing-import", path.span,
                               "cannot find {} beside this file{}; name its folder with -L",
                               quote(path.text), folders_.empty() ? "" : " or in a folder of -L");
  return nullptr;
}

void Library::declare(Unit& unit) {
  for (const Function& function : unit.program.functions) {
    const auto [entry, is_new] = unit.callees.emplace(function.name.text, Callee{&unit, &function});
    entry->second.is_repeated = !is_new;
  }
  for (const Import& import : unit.program.imports) {
    Unit* const from = find_unit(unit, import.path);
    if (from != nullptr && from->syntax_faults.has_errors())
      unit.import_faults.error("wrong-import", import.path.span, "{} has syntax errors",
                               quote(from->source.name()));
    for (const ImportedName& function : import.functions) {
      const Word& local = function.local_name();
      if (!unit.callees.try_emplace(local.text).second)
        unit.import_faults.error("wrong-import", local.span,
                                 "another function here is called {}; rename this one with 'as'",
                                 quote_function(local));
      else if (from != nullptr && !from->syntax_faults.has_errors())
        links_.emplace(std::pair(&unit, local.text), Link{&unit, &function, from});
    }
  }
}

/// A file may pass on a name that it has imported itself. A circle ends where it closes.
const Library::Link& Library::last_of_chain(Link& first) {
  std::vector<Link*> passed;
  Link* link = &first;
  while (link->last == nullptr) {
    link->last = passed.emplace_back(link);
    if (const auto next = links_.find({link->to, link->name->name.text}); next != links_.end())
      link = &next->second;
  }
  for (Link* each : passed) each->last = link->last;
  return *first.last;
}

void Library::resolve(Link& link) {
  const Link* const last = &last_of_chain(link);
  const auto found = last->to->callees.find(last->name->name.text);
  if (found != last->to->callees.end() && found->second.function != nullptr) {
    link.from->callees[link.name->local_name().text] = found->second;
    if (found->second.is_repeated)
      link.from->import_faults.error("wrong-import", link.name->name.span, "{} defines {} twice",
                                     quote(last->to->source.name()),
                                     quote_function(last->name->name));
    return;
  }
  Nearest nearest(link.name->name.text);
  if (suggestions_++ < most_suggestions(link.to->program.functions.size()))
    for (const Function& function : link.to->program.functions)
      nearest.consider(function.name.text);
  link.from->import_faults.error("wrong-import", link.name->name.span, "{} defines no {}{}",
                                 quote(link.to->source.name()), quote_function(link.name->name),
                                 did_you_mean(nearest.best().empty() ? "" : "@" + nearest.best()));
}

}  // namespace graph::bril
