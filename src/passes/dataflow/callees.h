#pragma once

#include <cstdint>
#include <unordered_map>

#include "passes/symbols.h"

namespace graph::dataflow {

/// What a call does with its arguments. Its result depends on them and on what they point to.
struct Behaviour {
  enum class Writes : std::uint8_t {
    nothing,
    outputs,    // it fills what its outputs point to, from the other arguments
    arguments,  // it may write to what any of them points to
    anything,   // it may also read and write all that has escaped, and call back
  };
  enum class Returns : std::uint8_t {
    value,
    first,         // its first argument
    within_first,  // a pointer into the same object
    copy,          // a new object, which it has filled
    fresh,         // a new object, which owes nothing to the arguments
  };

  Writes writes = Writes::nothing;
  Returns returns = Returns::value;
  std::uint32_t size_argument = no_argument;  // which says how many bytes it reads and writes
  bool copies = false;                        // the bytes of its second argument, as they lie
  bool keeps_pointers = false;                // so their objects escape
  bool is_known = true;
  bool starts_string = false;      // so what its output held before is probably not read again
  std::uint32_t first_output = 0;  // among the arguments
  std::uint32_t last_output = first_output;

  /// If this is set, the body is followed, and the fields above say nothing.
  FunctionId body = no_id<FunctionId>;

  [[nodiscard]] bool fills(std::uint32_t argument) const {
    return writes == Writes::outputs && first_output <= argument && argument <= last_output;
  }
};

inline constexpr Behaviour unknown_behaviour{
    .writes = Behaviour::Writes::anything, .keeps_pointers = true, .is_known = false};

/// Of an intrinsic or inline assembly.
inline constexpr Behaviour builtin_behaviour{.writes = Behaviour::Writes::arguments,
                                             .keeps_pointers = true};

/// Tells what is known of each function that a module calls.
class Callees {
 public:
  enum class Scope : std::uint8_t { function, module };

  /// `assumed` gives the behaviour of some functions, for where nothing else is known of them.
  Callees(const Module&, Scope, std::unordered_map<Name, Behaviour> assumed = {});

  [[nodiscard]] Behaviour behaviour_of(Name) const;
  [[nodiscard]] const Module& module() const { return module_; }
  [[nodiscard]] Scope scope() const { return scope_; }
  [[nodiscard]] const Symbols& symbols() const { return symbols_; }

 private:
  const Module& module_;
  Scope scope_;
  Symbols symbols_;
  std::unordered_map<Name, Behaviour> assumed_;
};

/// The name that a programmer wrote, where a compiler or a C library has its own for the function,
/// such as `__memcpy_chk`, `llvm.memcpy.p0.p0.i64` or `run.constprop.0`.
[[nodiscard]] std::string_view usual_name(std::string_view);

/// The operand that names the function that an instruction calls. It is null for a call through a
/// pointer, and where the input leaves a choice.
[[nodiscard]] const Operand* direct_callee(const Function&, const Instruction&);

}  // namespace graph::dataflow
