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
    {"memcpy memmove", {Writes::first, Returns::first, 2, true}},
    {"memset strncpy", {Writes::first, Returns::first, 2}},
    {"bzero explicit_bzero", {Writes::first, Returns::value, 1}},
    {"strcpy strcat strncat", {Writes::first, Returns::first}},
    {"stpcpy mempcpy", {Writes::first, Returns::within_first}},
    {"sprintf snprintf strlcpy strlcat", {Writes::first}},
    {"strchr strrchr strstr strpbrk memchr", {Writes::nothing, Returns::within_first}},
    {"realloc", {Writes::nothing, Returns::first}},
    {"strdup strndup", {Writes::nothing, Returns::copy}},
    {"malloc calloc aligned_alloc _Znwm _Znam _Znwj _Znaj", {Writes::nothing, Returns::fresh}},
    {"scanf fscanf sscanf read fread recv", {Writes::arguments}},
    {"fgets", {Writes::arguments, Returns::first}},
    {"strtol strtoul strtoll strtoull strtod", builtin_behaviour},
    {"strlen strnlen strcmp strncmp strcasecmp strspn strcspn memcmp bcmp atoi atol atoll atof "
     "abs labs toupper tolower sqrt pow exp log sin cos fabs floor ceil htonl htons ntohl ntohs "
     "printf fprintf puts fputs putchar putc fputc fwrite write send fflush close getchar rand "
     "free _ZdlPv _ZdlPvm _ZdaPv _ZdaPvm abort __assert_fail __stack_chk_fail expect unreachable",
     {}},
});

const Behaviour* find_in_library(std::string_view name) {
  static const auto by_name = [] {
    std::unordered_map<std::string_view, const Behaviour*> table;
    for (const LibraryRow& row : library)
      for (const std::string_view each : split_words(row.names)) table[each] = &row.behaviour;
    return table;
  }();
  // Compilers and C libraries have their own names for some of these, such as `__memcpy_chk`.
  if (name.starts_with("llvm.mem")) name = name.substr(5, name.find('.', 5) - 5);
  for (const std::string_view prefix : {"__builtin_", "__isoc99_", "__isoc23_"})
    if (name.starts_with(prefix)) name.remove_prefix(prefix.size());
  if (name.starts_with("__") && name.ends_with("_chk") && name.size() > 6)
    name = name.substr(2, name.size() - 6);
  const auto found = by_name.find(name);
  return found == by_name.end() ? nullptr : found->second;
}

}  // namespace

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
