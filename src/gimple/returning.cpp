#include "gimple/returning.h"

#include <algorithm>

#include "gimple/statements.h"
#include "support/text.h"

namespace graph::gimple {
namespace {

// What the standards of C, C++ and POSIX, the C++ ABI and GCC's manual say of their own functions.
// clang-format off
constexpr WordList never_return =
    "abort exit _exit _Exit quick_exit thrd_exit pthread_exit longjmp _longjmp siglongjmp "
    "__longjmp_chk __assert_fail __assert_func __assert_rtn __stack_chk_fail __cxa_throw "
    "__cxa_rethrow __cxa_bad_cast __cxa_bad_typeid __cxa_throw_bad_array_new_length "
    "__cxa_call_unexpected __cxa_call_terminate __cxa_pure_virtual std::terminate "
    "std::rethrow_exception std::__glibcxx_assert_fail";
constexpr WordList builtins_that_never_return =
    "unreachable trap return eh_return nonlocal_goto unwind_resume cxa_end_cleanup";
constexpr WordList library_throwers =  // after "std::__throw_"
    "bad_alloc bad_array_new_length bad_cast bad_exception bad_function_call bad_typeid "
    "domain_error future_error invalid_argument ios_failure length_error logic_error out_of_range "
    "out_of_range_fmt overflow_error range_error runtime_error system_error underflow_error";
constexpr WordList always_return =
    "free memcpy memmove memset strcpy strncpy strcat strncat printf fprintf sprintf snprintf "
    "vprintf vfprintf vsnprintf puts fputs putchar putc fputc fwrite fread fflush fclose fseek "
    "rewind perror scanf fscanf sscanf ungetc qsort srand __cxa_end_catch __cxa_begin_catch "
    "__cxa_free_exception __cxa_guard_release __cxa_guard_abort __cxxabiv1::__cxa_atexit";
// clang-format on

std::optional<bool> is_known_to_return(std::string_view callee) {
  constexpr std::string_view prefix = "__builtin_";
  const bool is_builtin = callee.starts_with(prefix);
  if (is_builtin) callee = callee.substr(prefix.size(), callee.find(' ') - prefix.size());
  if (contains(never_return, callee)) return false;
  constexpr std::string_view thrower = "std::__throw_";
  if (callee.starts_with(thrower) && contains(library_throwers, callee.substr(thrower.size())))
    return false;
  if (!is_builtin)
    return contains(always_return, callee) || callee.starts_with("operator delete")
               ? std::optional(true)
               : std::nullopt;
  if (callee.starts_with("__")) return std::nullopt;  // the sanitizers' handlers are of both kinds
  return !contains(builtins_that_never_return, callee);
}

}  // namespace

bool may_stop_at_call(const BasicBlock& block) {
  if (!block.ends_with(Opcode::call) || !block.jumps.empty()) return false;
  // GCC drops the result of a call that never returns, unless the callee builds it in place.
  const std::string_view text = block.statements.back().text;
  const Call call = *find_call(text);
  return !call.callee.starts_with('.') && !text.ends_with("[tail call]") &&
         (!call.has_result || text.ends_with("[return slot optimization]"));
}

Returning::Returning(const Dump& dump)
    : is_cxx_(std::any_of(dump.bodies.begin(), dump.bodies.end(),
                          [](const Body& body) { return body.symbol.starts_with("_Z"); })) {
  for (const Body& body : dump.bodies) learn_from_calls(body);
  // The second round sees the callees that come after their callers.
  for (int round = 0; round < 2; ++round)
    for (const Body& body : dump.bodies) learn_from_definition(body);
}

void Returning::learn_from_calls(const Body& body) {
  for (const BasicBlock& block : body.blocks) {
    for (const Statement& statement : block.statements) {
      if (statement.opcode != Opcode::call) continue;
      if (&statement != &block.statements.back() || !may_stop_at_call(block))
        learn(body, statement, true);
      else if (&block == &body.blocks.back() && !body.fault)
        learn(body, statement, false);
    }
  }
}

void Returning::learn_from_definition(const Body& body) {
  if (may_be_overloaded(body.name, body.parameter_count > 0)) return;
  const bool has_return =
      std::any_of(body.blocks.begin(), body.blocks.end(),
                  [](const BasicBlock& block) { return block.ends_with(Opcode::return_); });
  Evidence& own = evidence_[body.name];
  // GCC marks the parts that it splits off a function, whatever the flags.
  const bool is_part = body.name.find(".part") != std::string_view::npos;
  own.stops = own.stops || body.is_declared_noreturn || (is_part && !has_return && !body.fault);
  if (body.is_declared_noreturn || !has_return_of_its_own(body)) return;
  own.returns = true;
  finishing_.insert(body.name);
}

/// That GCC lets a call go on shows only that its callee is not declared never to return.
bool Returning::is_seen_to_finish(std::string_view callee) const {
  return finishing_.contains(callee) || is_known_to_return(callee) == true;
}

/// A function that ends by calling another may be declared never to return, and at -O0 it then
/// keeps its `return`.
bool Returning::has_return_of_its_own(const Body& body) const {
  bool follows_call = false;
  for (const BasicBlock& block : body.blocks) {
    for (const Statement& statement : block.statements) {
      if (statement.opcode == Opcode::return_ && (!follows_call || statement.text != "return;"))
        return true;
      if (statement.opcode == Opcode::label ||
          statement.text.find("{CLOBBER") != std::string_view::npos)
        continue;
      follows_call = statement.opcode == Opcode::call && !statement.text.ends_with("[tail call]") &&
                     !is_seen_to_finish(find_call(statement.text)->callee);
    }
  }
  return false;
}

/// Arguments do not tell overloads apart for certain, since GIMPLE drops most conversions.
bool Returning::may_be_overloaded(std::string_view name, bool has_arguments) const {
  const bool is_destructor =
      name.find("::~") != std::string_view::npos && name.rfind("::") == name.rfind("::~");
  return is_cxx_ && has_arguments && !is_destructor;
}

void Returning::learn(const Body& caller, const Statement& call, bool returns) {
  const Call parts = *find_call(call.text);
  if (is_indirect(caller, parts) || may_be_overloaded(parts.callee, !parts.arguments.empty()))
    return;
  Evidence& evidence = evidence_[parts.callee];
  (returns ? evidence.returns : evidence.stops) = true;
}

std::optional<bool> Returning::of(const Body& caller, const Statement& call) const {
  const Call parts = *find_call(call.text);
  if (is_indirect(caller, parts)) return std::nullopt;
  const auto found = may_be_overloaded(parts.callee, !parts.arguments.empty())
                         ? evidence_.end()
                         : evidence_.find(parts.callee);
  if (found == evidence_.end() || (!found->second.returns && !found->second.stops))
    return is_known_to_return(parts.callee);
  if (found->second.returns == found->second.stops) return std::nullopt;
  return found->second.returns;
}

}  // namespace graph::gimple
