#include "bril/run/machine.h"

#include <algorithm>
#include <bit>

#include "bril/run/explain.h"
#include "bril/run/heap.h"
#include "bril/run/undo_log.h"
#include "support/text.h"

namespace graph::bril {
namespace {

using Bits = std::uint64_t;

constexpr std::uint64_t megabyte = 1'000'000;

/// A call also takes memory outside its frame. So that this has a bound too, the stack holds no
/// more calls than it would if each took this many bytes.
constexpr std::uint64_t least_call_bytes = 250;

/// How a type's values are read from a slot, and what they become in one. An int is computed
/// unsigned, so that it wraps.
template <Tag its_tag, class Number>
struct Kind {
  static constexpr Tag tag = its_tag;
  static Number read(Bits bits) { return std::bit_cast<Number>(bits); }
};

using Int = Kind<tag_int, Bits>;
using SignedInt = Kind<tag_int, std::int64_t>;
using Float = Kind<tag_float, double>;
using Char = Kind<tag_char, Bits>;

Value value_of(bool truth) { return {tag_bool, truth ? 1U : 0U}; }
Value value_of(Bits number) { return {tag_int, number}; }
Value value_of(double number) { return {tag_float, std::bit_cast<Bits>(number)}; }

/// The running state is in local variables, which stay in registers, so the helpers of the main
/// loop take it as arguments. Its rare paths are kept out of line.
class Machine {
 public:
  Machine(const Code& code, const Output& output, unsigned stack_megabytes)
      : code_(code),
        output_(output),
        stack_megabytes_(stack_megabytes),
        most_calls_(stack_megabytes * megabyte / least_call_bytes) {}

  std::uint64_t run(std::span<const Value> arguments) {
    const Routine& main = code_.routines[0];
    const Frame frame = Frame::at(grow_stack(code_.steps[0], 0, main.slots), main.slots);
    std::fill_n(frame.heads, main.slots, tag_unset);
    for (std::size_t i = 0; i < arguments.size(); ++i)
      frame.set(main.parameters[i].slot, arguments[i]);
    const std::uint64_t count =
        loop<Mode::ordinary>(frame.heads, main.slots, {code_.steps.data(), 0}).count;
    if (const Step* const alloc = heap_.alloc_of_one_in_use())
      fail(*alloc, heap_.regions_in_use() == 1
                       ? "this memory is never freed"
                       : fmt::format("{} regions of memory are never freed, this one among them",
                                     heap_.regions_in_use()));
    return count;
  }

 private:
  struct Caller {
    const Step* call;
    std::uint32_t slots;
  };

  /// The main loop is compiled once for each mode, so that only speculation pays for the undo log.
  enum class Mode : std::uint8_t { ordinary, speculative };

  struct Progress {
    const Step* next;
    std::uint64_t count;  // of the instructions that have run
  };

  /// Runs to the end of the program, or to the end of the outermost speculation. The frame comes as
  /// its start and size, because g++ 12 would keep a Frame parameter in memory and halve the speed.
  template <Mode mode>
  [[gnu::noinline]] Progress loop(Bits* frame_start, std::size_t slots, Progress start);

  [[nodiscard]] const Site& site_of(const Step& step) const {
    return code_.sites[static_cast<std::size_t>(&step - code_.steps.data())];
  }

  [[nodiscard]] std::string argument_name(const Step& step, std::size_t position) const {
    return quote(site_of(step).item->args[position].text);
  }

  [[noreturn, gnu::cold]] void fail(const Step& step, std::string_view message) const {
    std::vector<Site> trace = {site_of(step)};
    for (std::size_t i = callers_.size(); i-- > 0;) trace.push_back(site_of(*callers_[i].call));
    throw Trap{std::string(message), std::move(trace)};
  }

  void fail_if(bool is_wrong, const Step& step, std::string_view message) const {
    if (is_wrong) fail(step, message);
  }

  [[noreturn, gnu::cold, gnu::noinline]] void fail_arguments(const Step& step, Frame frame) const {
    fail(step, explain_arguments(code_, site_of(step), step, frame));
  }

  [[noreturn, gnu::cold, gnu::noinline]] void fail_pointer(const Step& step, Value pointer) const {
    fail(step, argument_name(step, 0) + " " + heap_.explain_pointer(pointer));
  }

  [[nodiscard]] Value checked(const Step& step, Frame frame, Slot slot, Tags tags) const {
    if (!frame.holds(slot, tags)) fail_arguments(step, frame);
    return frame.get(slot);
  }

  template <class Operands, class Operation>
  [[gnu::always_inline]] void binary(const Step& step, Frame frame, Operation operation) const {
    if ((frame.heads[step.a] & frame.heads[step.b] & Operands::tag) == 0)
      fail_arguments(step, frame);
    frame.set(step.dest, value_of(operation(Operands::read(frame.bits[step.a]),
                                            Operands::read(frame.bits[step.b]))));
  }

  void convert(const Step& step, Frame frame, Tag from, Tag to) const {
    frame.set(step.dest, {to, checked(step, frame, step.a, from).bits});
  }

  [[nodiscard]] bool test(const Step& step, Frame frame, Slot slot) const {
    return checked(step, frame, slot, tag_bool).bits != 0;
  }

  [[nodiscard]] Bits divide(const Step& step, std::int64_t a, std::int64_t b) const {
    if (b == 0) fail(step, "division by zero");
    return b == -1 ? -static_cast<Bits>(a) : static_cast<Bits>(a / b);  // the least int wraps
  }

  [[gnu::noinline]] void to_character(const Step& step, Frame frame) const {
    const Bits code = checked(step, frame, step.a, tag_int).bits;
    if (code > 0x10FFFF || (code >= 0xD800 && code <= 0xDFFF))
      fail(step, fmt::format("{} is not the code of a Unicode character", SignedInt::read(code)));
    frame.set(step.dest, {tag_char, code});
  }

  [[gnu::noinline]] void print(const Step& step, Frame frame) {
    const std::span slots(code_.lists.data() + step.a, step.b);
    for (const Slot slot : slots)
      if (!frame.holds(slot, any_tag & ~tag_undef)) fail_arguments(step, frame);
    for (const Slot& slot : slots) {
      if (&slot != slots.data()) printed_ += ' ';
      print_value(frame.get(slot), printed_);
    }
    printed_ += '\n';
    output_(printed_);
    printed_.clear();
  }

  // Memory

  [[gnu::noinline]] void allocate(const Step& step, Frame frame) {
    const Bits size = checked(step, frame, step.a, tag_int).bits;
    const Value pointer = heap_.allocate(size, step);
    if (pointer.head == tag_unset) fail(step, heap_.explain_size(size));
    frame.set(step.dest, pointer);
  }

  void release(const Step& step, Frame frame) {
    const Value pointer = checked(step, frame, step.a, tag_pointer);
    if (!heap_.release(pointer)) fail_pointer(step, pointer);
  }

  [[nodiscard]] const Heap::Region& region_of(const Step& step, Frame frame) const {
    const Heap::Region* const region = heap_.find(checked(step, frame, step.a, tag_pointer));
    if (region == nullptr) fail_pointer(step, frame.get(step.a));
    return *region;
  }

  [[noreturn, gnu::cold, gnu::noinline]] void fail_load(const Step& step) const {
    fail(step, argument_name(step, 0) + " points to a cell that nothing was stored in");
  }

  [[noreturn, gnu::cold, gnu::noinline]] void fail_store(const Step& step, Frame frame,
                                                         Tags tags) const {
    const auto held = static_cast<Tags>(checked(step, frame, step.b, any_tag).head);
    fail(step, fmt::format("{} points to {}, but {} holds {}", argument_name(step, 0),
                           describe(tags), argument_name(step, 1), describe(held)));
  }

  [[gnu::always_inline]] void load(const Step& step, Frame frame) const {
    const Value& cell = region_of(step, frame).cells.get()[frame.bits[step.a]];
    if (cell.head == tag_unset) fail_load(step);
    frame.set(step.dest, cell);
  }

  [[gnu::always_inline]] void store(const Step& step, Frame frame) const {
    const Heap::Region& region = region_of(step, frame);
    if (!frame.holds(step.b, region.tags)) fail_store(step, frame, region.tags);
    region.cells.get()[frame.bits[step.a]] = frame.get(step.b);
  }

  void offset(const Step& step, Frame frame) const {
    const Value pointer = checked(step, frame, step.a, tag_pointer);
    frame.set(step.dest, {pointer.head, pointer.bits + checked(step, frame, step.b, tag_int).bits});
  }

  // Calls

  [[noreturn, gnu::cold, gnu::noinline]] void fail_full_stack(const Step& step) const {
    fail(step, fmt::format("the stack of {} MB is full after {}; does the recursion never end? If "
                           "it does end, give a larger --max-stack",
                           stack_megabytes_, counted(callers_.size(), "call")));
  }

  /// Makes room for a frame after the first `used` words, and returns where it starts.
  [[gnu::noinline]] Bits* grow_stack(const Step& step, std::size_t used, std::size_t slots) {
    const auto most_words = static_cast<std::size_t>(
        std::min<std::uint64_t>(stack_megabytes_ * megabyte, PTRDIFF_MAX) / sizeof(Bits));
    const std::size_t needed = used + 2 * slots;
    const std::size_t words = std::min(std::max<std::size_t>(2 * needed, 4096), most_words);
    if (needed > words) fail_full_stack(step);
    void* const grown = std::realloc(stack_.get(), words * sizeof(Bits));
    if (grown == nullptr)
      fail(step, fmt::format("out of memory after {}; does the recursion never end?",
                             counted(callers_.size(), "call")));
    static_cast<void>(stack_.release());
    stack_.reset(static_cast<Bits*>(grown));
    stack_end_ = stack_.get() + words;
    return stack_.get() + used;
  }

  /// Returns the callee's first step.
  [[gnu::always_inline]] const Step* call(const Step& step, Frame& frame) {
    if (callers_.size() == most_calls_) fail_full_stack(step);
    const Routine& routine = code_.routines[step.a];
    if (static_cast<std::size_t>(stack_end_ - frame.end()) < 2 * std::size_t{routine.slots}) {
      const std::size_t slots = frame.slots();
      const auto used = static_cast<std::size_t>(frame.end() - stack_.get());
      frame = Frame::at(grow_stack(step, used, routine.slots) - 2 * slots, slots);
    }
    const Frame callee = Frame::at(frame.end(), routine.slots);
    std::fill_n(callee.heads, routine.slots, tag_unset);
    const Slot* argument = code_.lists.data() + step.b;
    for (const Parameter& parameter : routine.parameters)
      callee.set(parameter.slot, checked(step, frame, *argument++, parameter.tags));
    callers_.push_back({&step, static_cast<std::uint32_t>(frame.slots())});
    frame = callee;
    return code_.steps.data() + routine.entry;
  }

  [[noreturn, gnu::cold, gnu::noinline]] void fail_result(const Step& call, Value result) const {
    fail(call,
         explain_result(*site_of(call).item, *code_.routines[call.a].source.function, result));
  }

  /// Returns the caller's next step; null at the end of the program.
  [[gnu::always_inline]] const Step* leave(const Step& step, Frame& frame) {
    const Value result = step.b == 0 ? Value{tag_nothing} : checked(step, frame, step.a, any_tag);
    if (callers_.empty()) return nullptr;
    const Caller caller = callers_.back();
    callers_.pop_back();
    if ((result.head & caller.call->tags) == 0) fail_result(*caller.call, result);
    frame = Frame::at(frame.heads - 2 * std::size_t{caller.slots}, caller.slots);
    frame.set(caller.call->dest, result);
    return caller.call + 1;
  }

  // Speculation

  [[gnu::noinline]] void speculate(const Step& step) {
    constexpr std::size_t most_entries = 50'000'000;
    if (undo_log_.size() >= most_entries)
      fail(step, "speculation nests too deep; is a 'commit' missing?");
    undo_log_.begin(step.a);
  }

  /// A step that writes nothing still names a slot, and saving that does no harm.
  void save_destination(const Step& step, Frame frame) {
    if (step.opcode == Opcode::jmp || step.opcode == Opcode::br) return;
    undo_log_.save(frame, step.dest);
    if (step.opcode == Opcode::pass_label) undo_log_.save(frame, step.dest + 1);
  }

  // SSA

  [[noreturn, gnu::cold, gnu::noinline]] void fail_get(const Step& step) const {
    fail(step, fmt::format("no 'set' has given {} a value", quote(site_of(step).item->dest.text)));
  }

  void get(const Step& step, Frame frame) const {
    if (frame.heads[step.a] == tag_unset) fail_get(step);
    frame.set(step.dest, frame.get(step.a));
  }

  /// A label's number is kept as a head, since those are cleared at each call.
  static void pass_label(const Step& step, Frame frame) {
    frame.heads[step.dest + 1] = std::exchange(frame.heads[step.dest], step.a);
  }

  /// An argument with no value is copied as it is: SSA has those on paths that never use them.
  [[gnu::noinline]] void phi(const Step& step, Frame frame) const {
    const std::uint32_t* entry = code_.lists.data() + step.a;
    const Bits label = frame.heads[*entry++];
    for (std::uint32_t i = 0; i < step.b; ++i, entry += 2)
      if (entry[0] == label) return frame.set(step.dest, frame.get(entry[1]));
    fail(step, label == 0 ? "'phi' runs before two labels have been passed"
                          : "'phi' has no entry for the block that led here");
  }

  const Code& code_;
  const Output& output_;
  std::uint64_t stack_megabytes_;
  std::uint64_t most_calls_;
  std::string printed_;
  Heap heap_;
  Malloced<Bits> stack_;  // realloc grows a huge block without copying it
  Bits* stack_end_ = nullptr;
  std::vector<Caller> callers_;
  UndoLog undo_log_;
};

template <Machine::Mode mode>
Machine::Progress Machine::loop(Bits* frame_start, std::size_t slots, Progress start) {
  Frame frame = Frame::at(frame_start, slots);
  const Step* const steps = code_.steps.data();
  const Step* next = start.next;
  for (std::uint64_t count = start.count + 1;; ++count) {
    if constexpr (mode == Mode::speculative) {
      if (!undo_log_.is_active()) return {next, count - 1};
      save_destination(*next, frame);
    }
    const Step& s = *next++;
    // clang-format off
    switch (s.opcode) {
      case Opcode::constant: frame.set(s.dest, {s.tags, Bits{s.b} << 32U | s.a}); break;
      case Opcode::id: frame.set(s.dest, checked(s, frame, s.a, any_tag)); break;
      case Opcode::nop: break;
      case Opcode::print: print(s, frame); break;

      case Opcode::add: binary<Int>(s, frame, std::plus()); break;
      case Opcode::sub: binary<Int>(s, frame, std::minus()); break;
      case Opcode::mul: binary<Int>(s, frame, std::multiplies()); break;
      case Opcode::div:
        binary<SignedInt>(s, frame, [&](auto a, auto b) { return divide(s, a, b); });
        break;
      case Opcode::eq: binary<Int>(s, frame, std::equal_to()); break;
      case Opcode::lt: binary<SignedInt>(s, frame, std::less()); break;
      case Opcode::gt: binary<SignedInt>(s, frame, std::greater()); break;
      case Opcode::le: binary<SignedInt>(s, frame, std::less_equal()); break;
      case Opcode::ge: binary<SignedInt>(s, frame, std::greater_equal()); break;

      // As in brili, the second argument is not looked at once the first decides.
      case Opcode::not_: frame.set(s.dest, value_of(!test(s, frame, s.a))); break;
      case Opcode::and_: frame.set(s.dest, value_of(test(s, frame, s.a) && test(s, frame, s.b))); break;
      case Opcode::or_: frame.set(s.dest, value_of(test(s, frame, s.a) || test(s, frame, s.b))); break;

      case Opcode::jmp: next = steps + s.dest; break;
      case Opcode::br:
        // The hint keeps this a branch. A conditional move would make each later step wait for it.
        if (test(s, frame, s.a)) [[likely]] next = steps + s.dest;
        else next = steps + s.b;
        break;
      case Opcode::call:
        fail_if(mode == Mode::speculative, s, "'call' is not allowed during speculation");
        next = call(s, frame);
        break;
      case Opcode::end: --count; [[fallthrough]];
      case Opcode::ret:
        fail_if(mode == Mode::speculative, s, "a function may not return during speculation");
        next = leave(s, frame);
        if (next == nullptr) return {next, count};
        break;

      case Opcode::fadd: binary<Float>(s, frame, std::plus()); break;
      case Opcode::fsub: binary<Float>(s, frame, std::minus()); break;
      case Opcode::fmul: binary<Float>(s, frame, std::multiplies()); break;
      case Opcode::fdiv: binary<Float>(s, frame, std::divides()); break;
      case Opcode::feq: binary<Float>(s, frame, std::equal_to()); break;
      case Opcode::flt: binary<Float>(s, frame, std::less()); break;
      case Opcode::fgt: binary<Float>(s, frame, std::greater()); break;
      case Opcode::fle: binary<Float>(s, frame, std::less_equal()); break;
      case Opcode::fge: binary<Float>(s, frame, std::greater_equal()); break;
      case Opcode::float2bits: convert(s, frame, tag_float, tag_int); break;
      case Opcode::bits2float: convert(s, frame, tag_int, tag_float); break;

      case Opcode::alloc: allocate(s, frame); break;
      case Opcode::free: release(s, frame); break;
      case Opcode::load: load(s, frame); break;
      case Opcode::store: store(s, frame); break;
      case Opcode::ptradd: offset(s, frame); break;

      case Opcode::ceq: binary<Char>(s, frame, std::equal_to()); break;
      case Opcode::clt: binary<Char>(s, frame, std::less()); break;
      case Opcode::cgt: binary<Char>(s, frame, std::greater()); break;
      case Opcode::cle: binary<Char>(s, frame, std::less_equal()); break;
      case Opcode::cge: binary<Char>(s, frame, std::greater_equal()); break;
      case Opcode::char2int: convert(s, frame, tag_char, tag_int); break;
      case Opcode::int2char: to_character(s, frame); break;

      case Opcode::speculate:
        speculate(s);
        if constexpr (mode == Mode::ordinary) {
          const Progress after = loop<Mode::speculative>(frame.heads, frame.slots(), {next, count});
          next = after.next;
          count = after.count;
        }
        break;
      case Opcode::commit:
        fail_if(mode == Mode::ordinary, s, "'commit' with no 'speculate' under way");
        undo_log_.commit();
        break;
      case Opcode::guard:
        if (test(s, frame, s.a)) break;
        fail_if(mode == Mode::ordinary, s, "'guard' fails with no 'speculate' under way");
        undo_log_.roll_back(frame);
        next = steps + s.b;
        break;

      case Opcode::get: get(s, frame); break;
      case Opcode::undef: frame.set(s.dest, {tag_undef}); break;
      case Opcode::phi: phi(s, frame); break;
      case Opcode::pass_label: pass_label(s, frame); --count; break;

      case Opcode::fail: fail(s, code_.faults[s.a]);
      case Opcode::set:  // decoded as an `id`
      default: __builtin_unreachable();
    }
    // clang-format on
  }
}

}  // namespace

Outcome execute(const Code& code, std::span<const Value> arguments, const Output& output,
                unsigned stack_megabytes) {
  try {
    return {Machine(code, output, stack_megabytes).run(arguments), std::nullopt};
  } catch (Trap& trap) {
    return {0, std::move(trap)};
  }
}

}  // namespace graph::bril
