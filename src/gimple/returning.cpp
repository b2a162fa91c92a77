#include "gimple/returning.h"

#include <algorithm>

#include "gimple/callees.h"
#include "support/text.h"

namespace graph::gimple {
namespace {

// What the standards of C, C++ and POSIX, the C++ ABI and GCC's manual say of their own functions.
constexpr WordList never_return =
    "abort exit _exit _Exit quick_exit thrd_exit pthread_exit longjmp _longjmp siglongjmp "
    "__longjmp_chk __assert_fail __assert_func __assert_rtn __stack_chk_fail unreachable trap "
    "return "
    "eh_return nonlocal_goto unwind_resume cxa_end_cleanup __cxa_throw __cxa_rethrow "
    "__cxa_bad_cast "
    "__cxa_bad_typeid __cxa_throw_bad_array_new_length __cxa_call_unexpected __cxa_call_terminate "
    "__cxa_pure_virtual std::terminate std::rethrow_exception std::__glibcxx_assert_fail";
constexpr WordList always_return =
    "free memcpy memmove memset strcpy strncpy strcat strncat printf fprintf sprintf snprintf "
    "vprintf vfprintf vsnprintf puts fputs putchar putc fputc fwrite fread fflush fclose fseek "
    "rewind "
    "perror scanf fscanf sscanf ungetc qsort srand __cxa_end_catch __cxa_begin_catch "
    "__cxa_free_exception __cxa_guard_release __cxa_guard_abort __cxxabiv1::__cxa_atexit";

std::optional<bool> is_known_to_return(std::string_view callee) {
  constexpr std::string_view builtin = "__builtin_";
  const bool is_builtin = callee.starts_with(builtin);
  if (is_builtin) callee.remove_prefix(builtin.size());
  const bool is_plain_word =
      callee == "unreachable" || callee == "trap";  // anyone may define these
  if (contains(never_return, callee) && (is_builtin || !is_plain_word)) return false;
  if (callee.starts_with("std::__throw_") || callee.starts_with("unreachable ")) return false;
  if (callee.ends_with("_abort") && is_builtin) return std::nullopt;  // the sanitizers' handlers
  if (is_builtin && callee.starts_with("__")) return std::nullopt;
  if (is_builtin || contains(always_return, callee) || callee.starts_with("operator delete"))
    return true;
  return std::nullopt;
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
    : has_overloads_(std::any_of(dump.bodies.begin(), dump.bodies.end(),
                                 [](const Body& body) { return body.symbol.starts_with("_Z"); })) {
  for (const Body& body : dump.bodies) learn_from(body);
}

void Returning::learn_from(const Body& body) {
  bool has_return = false;
  for (const BasicBlock& block : body.blocks) {
    has_return = has_return || block.ends_with(Opcode::return_);
    for (const Statement& statement : block.statements) {
      if (statement.opcode != Opcode::call) continue;
      if (&statement != &block.statements.back() || !may_stop_at_call(block))
        learn(body, statement, true);
      else if (&block == &body.blocks.back() && !body.fault)
        learn(body, statement, false);
    }
  }
  Evidence& own = evidence_[has_overloads_ ? overload_of(body) : std::string(body.name)];
  // GCC marks the parts that it splits off a function, whatever the flags.
  const bool is_part = body.name.find(".part") != std::string_view::npos;
  own.stops = own.stops || body.is_declared_noreturn || (is_part && !has_return && !body.fault);
  own.returns = own.returns || (has_return && !body.is_declared_noreturn);
}

std::string Returning::key_of(const Body& caller, const Call& call) const {
  return has_overloads_ ? overload_of(caller, call) : std::string(call.callee);
}

void Returning::learn(const Body& caller, const Statement& call, bool returns) {
  const Call parts = *find_call(call.text);
  if (is_indirect(caller, parts)) return;
  Evidence& evidence = evidence_[key_of(caller, parts)];
  (returns ? evidence.returns : evidence.stops) = true;
}

std::optional<bool> Returning::of(const Body& caller, const Statement& call) const {
  const Call parts = *find_call(call.text);
  if (is_indirect(caller, parts)) return std::nullopt;
  const auto found = evidence_.find(key_of(caller, parts));
  if (found == evidence_.end() || (!found->second.returns && !found->second.stops))
    return is_known_to_return(parts.callee);
  if (found->second.returns == found->second.stops) return std::nullopt;
  return found->second.returns;
}

}  // namespace graph::gimple
