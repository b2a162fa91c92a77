#include "passes/dataflow/callees.h"

#include <unordered_map>

#include "support/text.h"

namespace graph::dataflow {
namespace {

using Writes = Behaviour::Writes;
using Returns = Behaviour::Returns;

struct LibraryRow {
  WordList names;
  Behaviour behaviour;
};

/// The functions of the C and C++ libraries that most flows pass through. What one of them prints
/// or sends has left the program.
constexpr auto library = std::to_array<LibraryRow>({
    {"memcpy memmove",
     {.writes = Writes::outputs, .returns = Returns::first, .size_argument = 2, .copies = true}},
    {"memset strncpy", {.writes = Writes::outputs, .returns = Returns::first, .size_argument = 2}},
    {"bzero explicit_bzero", {.writes = Writes::outputs, .size_argument = 1}},
    {"strcpy fgets", {.writes = Writes::outputs, .returns = Returns::first, .starts_string = true}},
    {"sprintf snprintf strlcpy", {.writes = Writes::outputs, .starts_string = true}},
    {"strcat strncat", {Writes::outputs, Returns::first}},
    {"stpcpy mempcpy", {Writes::outputs, Returns::within_first}},
    {"strlcat fread", {Writes::outputs}},
    {"read recv", {.writes = Writes::outputs, .first_output = 1}},
    {"scanf", {.writes = Writes::outputs, .first_output = 1, .last_output = no_argument}},
    {"fscanf sscanf", {.writes = Writes::outputs, .first_output = 2, .last_output = no_argument}},
    {"strchr strrchr strstr strpbrk memchr", {Writes::nothing, Returns::within_first}},
    {"realloc", {Writes::nothing, Returns::first}},
    {"strdup strndup", {Writes::nothing, Returns::copy}},
    {"malloc calloc aligned_alloc _Znwm _Znam _Znwj _Znaj", {Writes::nothing, Returns::fresh}},
    {"strtol strtoul strtoll strtoull strtod", builtin_behaviour},
    {"strlen strnlen strcmp strncmp strcasecmp strspn strcspn memcmp bcmp atoi atol atoll atof "
     "abs labs toupper tolower sqrt pow exp log sin cos fabs floor ceil htonl htons ntohl ntohs "
     "printf fprintf puts fputs putchar putc fputc fwrite write send fflush close getchar rand "
     "free _ZdlPv _ZdlPvm _ZdaPv _ZdaPvm abort __assert_fail __stack_chk_fail "
     "__builtin_expect __builtin_unreachable",
     {}},
});

const Behaviour* find_in_library(std::string_view name) {
  static const auto by_name = [] {
    std::unordered_map<std::string_view, const Behaviour*> table;
    for (const LibraryRow& row : library)
      for (const std::string_view each : split_words(row.names)) table[each] = &row.behaviour;
    return table;
  }();
  auto found = by_name.find(name);
  if (found == by_name.end()) found = by_name.find(usual_name(name));
  return found == by_name.end() ? nullptr : found->second;
}

}  // namespace

std::string_view usual_name(std::string_view name) {
  if (name.starts_with("llvm.mem")) return name.substr(5, name.find('.', 5) - 5);
  if (name.find('.') != std::string_view::npos)
    for (const std::string_view clone :
         {".constprop", ".isra", ".part.", ".llvm.", ".specialized.", ".lto_priv.", ".__uniq."})
      name = name.substr(0, name.find(clone, 1));
  for (const std::string_view prefix : {"__builtin_", "__isoc99_", "__isoc23_"})
    if (name.starts_with(prefix)) name.remove_prefix(prefix.size());
  const bool is_checked = name.starts_with("__") && name.ends_with("_chk") && name.size() > 6;
  return is_checked ? name.substr(2, name.size() - 6) : name;
}

Callees::Callees(const Module& module, Scope scope, std::unordered_map<Name, Behaviour> assumed)
    : module_(module), scope_(scope), symbols_(module), assumed_(std::move(assumed)) {}

Behaviour Callees::behaviour_of(Name name) const {
  const GlobalId id = symbols_.find(name);
  const FunctionId body = id == no_id<GlobalId> ? no_id<FunctionId> : module_.globals[id].body;
  if (body != no_id<FunctionId> && scope_ == Scope::module) return {.body = body};
  if (body == no_id<FunctionId> && module_.rules.has_globals) {
    if (const Behaviour* const known = find_in_library(name.text())) return *known;
    if (name.text().starts_with("llvm.")) return builtin_behaviour;
  }
  const auto found = assumed_.find(name);
  return found == assumed_.end() ? unknown_behaviour : found->second;
}

const Operand* direct_callee(const Function& function, const Instruction& instruction) {
  for (const Operand& operand : function.operands_of(instruction))
    if (operand.role == Role::callee && operand.kind == OperandKind::global)
      return operand.is_doubtful ? nullptr : &operand;
  return nullptr;
}

}  // namespace graph::dataflow
