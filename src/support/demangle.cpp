#include "support/demangle.h"

#include <cstdlib>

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

bool decode(const char* symbol, std::string& name) {
  // Rust goes first, because its older scheme is also valid C++ mangling.
  return run(rust_demangle_callback, symbol, name) || run(cplus_demangle_v3_callback, symbol, name);
}

#else

bool decode(const char* symbol, std::string& name) {
  const std::unique_ptr<char, decltype(&std::free)> text(
      abi::__cxa_demangle(symbol, nullptr, nullptr, nullptr), &std::free);
  if (text) name = text.get();
  return text != nullptr;
}

#endif

}  // namespace

std::string demangle(std::string_view symbol) {
  std::string_view mangled = symbol;
  if (mangled.starts_with('\1')) mangled.remove_prefix(1);  // LLVM's "emit exactly this name"
  if (mangled.starts_with("__")) mangled.remove_prefix(1);  // Mach-O's extra underscore
  const bool plausible = mangled.starts_with("_Z") || mangled.starts_with("_R");
  std::string name;
  return plausible && decode(std::string(mangled).c_str(), name) ? name : std::string(symbol);
}

std::string_view without_parameters(std::string_view demangled) {
  std::size_t depth = 0;
  for (std::size_t at = demangled.rfind(')'); at != std::string_view::npos; --at) {
    if (demangled[at] == ')') ++depth;
    if (demangled[at] == '(' && --depth == 0) return demangled.substr(0, at);
  }
  return demangled;
}

}  // namespace graph
