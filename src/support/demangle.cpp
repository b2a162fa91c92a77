#include "support/demangle.h"

#include <algorithm>
#include <cstdlib>
#include <cstring>
#include <vector>

#include "support/malloced.h"
#include "support/text.h"

#ifdef GRAPH_HAS_LIBIBERTY
#include <csetjmp>
#define HAVE_DECL_BASENAME 1  // libiberty's own declaration clashes with glibc's
#include <libiberty/demangle.h>
#else
#include <cxxabi.h>

#include <memory>
#endif

namespace graph {
namespace {

#ifdef GRAPH_HAS_LIBIBERTY

/// Back references let a short symbol spell out gigabytes, so the text is cut off here.
constexpr std::size_t longest_name = 4096;

struct Collector {
  std::string& name;
  std::jmp_buf enough;
};

void collect(const char* text, std::size_t size, void* opaque) {
  auto& collector = *static_cast<Collector*>(opaque);
  collector.name.append(text, size);
  // The callback cannot tell the demangler to stop, and an exception may not cross its C frames.
  if (collector.name.size() > longest_name) std::longjmp(collector.enough, 1);
}

using Demangler = int (*)(const char*, int, demangle_callbackref, void*);

bool run(Demangler demangler, const char* symbol, std::string& name) {
  name.clear();
  Collector collector{name, {}};
  if (setjmp(collector.enough) == 0)
    return demangler(symbol, DMGL_PARAMS | DMGL_ANSI, collect, &collector) != 0;
  name += "...";
  return true;
}

/// Where a binder such as `FGzzzzzzzzz_` stands in a part that is not printed, libiberty counts up
/// to its number in silence. A `J` in its place is a syntax error there, and harmless within a
/// name.
bool has_huge_binder(std::string symbol, std::string& name) {
  bool is_suspect = false;
  for (std::size_t at = 1; at + 3 < symbol.size(); ++at) {
    const bool binds = symbol[at] == 'G' && (symbol[at - 1] == 'F' || symbol[at - 1] == 'D');
    if (!binds || symbol.substr(at + 1, 3).find('_') != std::string::npos) continue;
    symbol[at] = 'J';
    is_suspect = true;
  }
  return is_suspect && !run(rust_demangle_callback, symbol.c_str(), name);
}

/// The demangler of D cannot be stopped, so this first bounds what the symbol could spell out. A
/// `Q` and a number in letters refer back to an earlier name, or to a type that ends before the
/// `Q`.
bool may_be_huge_in_d(std::string_view symbol) {
  constexpr double most_steps = 1e7;
  std::vector<double> steps_before = {0};
  for (std::size_t at = 0; at < symbol.size(); ++at) {
    std::size_t distance = 0;
    for (std::size_t i = at + 1;
         symbol[at] == 'Q' && i < symbol.size() && is_letter(symbol[i]) && distance <= at; ++i) {
      distance = 26 * distance + static_cast<std::size_t>((symbol[i] | 0x20) - 'a');
      if (symbol[i] >= 'a') break;
    }
    const bool repeats_type = distance > 0 && distance <= at && !is_digit(symbol[at - distance]);
    steps_before.push_back(steps_before[at] + 1 +
                           (repeats_type ? steps_before[at] - steps_before[at - distance] : 0));
  }
  return steps_before.back() > most_steps;
}

bool decode_d(const char* symbol, std::string& name) {
  if (std::strlen(symbol) > longest_name || may_be_huge_in_d(symbol)) return false;
  Malloced<char> text(dlang_demangle(symbol, DMGL_PARAMS));
  if (!text) {
    // Newer compilers mangle a `return scope` parameter as NkM, and libiberty 12 knows only MNk.
    std::string older = symbol;
    for (std::size_t at = 0; (at = older.find("NkM", at)) != std::string::npos; at += 3)
      older.replace(at, 3, "MNk");
    if (!may_be_huge_in_d(older)) text.reset(dlang_demangle(older.c_str(), DMGL_PARAMS));
  }
  if (!text) return false;
  name = text.get();
  if (name.size() > longest_name) name = name.substr(0, longest_name) + "...";
  return true;
}

bool decode(const char* symbol, std::string& name) {
  if (symbol[1] == 'D') return decode_d(symbol, name);
  if (symbol[1] == 'R' && has_huge_binder(symbol, name)) return false;
  // Rust goes first, because its older scheme is also valid C++ mangling.
  return (is_rust_symbol(symbol) && run(rust_demangle_callback, symbol, name)) ||
         run(cplus_demangle_v3_callback, symbol, name);
}

#else

bool decode(const char* symbol, std::string& name) {
  const std::unique_ptr<char, decltype(&std::free)> text(
      abi::__cxa_demangle(symbol, nullptr, nullptr, nullptr), &std::free);
  if (text) name = text.get();
  return text != nullptr;
}

#endif

constexpr std::size_t npos = std::string_view::npos;

/// The text without the brackets that it ends in; all of it if they do not match.
std::string_view before_group(std::string_view text, char open) {
  std::size_t depth = 0;
  for (std::size_t at = text.size(); at-- > 1;) {
    if (text[at] == text.back()) ++depth;
    if (text[at] == open && --depth == 0) return text.substr(0, at);
  }
  return text;
}

/// Just after the last space that is outside all brackets and no part of an operator's name.
std::size_t start_of_last_word(std::string_view name) {
  int depth = 0;
  for (std::size_t at = std::min(name.rfind("operator"), name.size()); at-- > 0;) {
    if (name[at] == '>' || name[at] == ')') ++depth;
    if (name[at] == '<' || name[at] == '(') --depth;
    if (name[at] == ' ' && depth == 0) return at + 1;
  }
  return 0;
}

std::string_view without_prefixes(std::string_view symbol) {
  if (symbol.starts_with('\1')) symbol.remove_prefix(1);  // LLVM's "emit exactly this name"
  if (symbol.starts_with("__")) symbol.remove_prefix(1);  // Mach-O's extra underscore
  return symbol;
}

}  // namespace

// The older scheme ends in `17h`, 16 digits of a hash and `E`, and LLVM may add a suffix to that.
bool is_rust_symbol(std::string_view symbol) {
  const std::string_view mangled = without_prefixes(symbol);
  if (!mangled.starts_with("_ZN")) return mangled.starts_with("_R");
  const std::size_t hash = mangled.rfind("17h");
  return hash != npos && mangled.find_first_not_of("0123456789abcdef", hash + 3) == hash + 19 &&
         mangled[hash + 19] == 'E';
}

std::string demangle(std::string_view symbol) {
  const std::string_view mangled = without_prefixes(symbol);
  const bool plausible =
      mangled.starts_with("_Z") || mangled.starts_with("_R") || mangled.starts_with("_D");
  std::string name;
  if (plausible && decode(std::string(mangled).c_str(), name)) return name;
  // An Objective-C method is called "\1-[Class selector]".
  return std::string(symbol.substr(symbol.starts_with('\1') && symbol.size() > 1 ? 1 : 0));
}

std::array<std::string_view, 4> abbreviations(std::string_view demangled) {
  // Only qualifiers may follow a parameter list; Rust's `<() as T>::f` has none.
  const std::size_t close = demangled.rfind(')');
  const bool has_parameters = close != npos && demangled.find_first_of(":>", close) == npos;
  std::string_view name =
      has_parameters ? before_group(demangled.substr(0, close + 1), '(') : demangled;
  std::string_view base = name.ends_with('>') ? before_group(name, '<') : name;
  if (base.ends_with("::")) base.remove_suffix(2);  // Rust's f::<T>

  // Only a template's name has its return type before it.
  const std::size_t start = has_parameters && base != name ? start_of_last_word(base) : 0;
  return {demangled, demangled.substr(start), name.substr(start), base.substr(start)};
}

}  // namespace graph
