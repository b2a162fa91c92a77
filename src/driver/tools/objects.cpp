#include "driver/tools/objects.h"

#include <fmt/core.h>

#include <array>
#include <tuple>

#include "driver/tools/installed.h"
#include "driver/tools/producer.h"
#include "support/binary_format.h"
#include "support/files.h"
#include "support/temporary_folder.h"

namespace graph {
namespace {

using namespace std::string_view_literals;

struct Section {
  std::string_view in_file;
  std::string_view for_objcopy;
};

// The first is from -ffat-lto-objects. The others are from -fembed-bitcode and from rustc, and the
// last is how Mach-O spells that.
constexpr auto bitcode_sections = std::to_array<Section>({
    {".llvm.lto\0"sv, ".llvm.lto"},
    {".llvmbc", ".llvmbc"},
    {"__bitcode\0\0\0\0\0\0\0__LLVM"sv, "__LLVM,__bitcode"},
});

bool has_bytes(std::string_view bytes, std::string_view part) {
  return bytes.find(part) != std::string_view::npos;
}

/// Most members of most archives have no bitcode, and a search rules them out far sooner than
/// objcopy could. A section's name is not enough, since -fembed-bitcode=marker leaves it empty.
const Section* find_bitcode_section(std::string_view object) {
  if (!has_bytes(object, module_start)) return nullptr;
  for (const Section& section : bitcode_sections)
    if (has_bytes(object, section.in_file)) return &section;
  return nullptr;
}

[[noreturn]] void refuse_machine_code(std::string_view object) {
  if (has_bytes(object, ".gnu.lto_"))
    throw Refusal(
        "this object holds GCC's own form of LTO, which graph cannot read; name the source file, "
        "or a dump made with -fdump-tree-optimized-blocks-details");
  throw Refusal(fmt::format("this is machine code with no IR inside; {}", embedding_advice));
}

}  // namespace

bool holds_bitcode(std::string_view bytes) {
  const BinaryFormat format = binary_format_of(bytes);
  return format == BinaryFormat::bitcode ||
         (format == BinaryFormat::object && find_bitcode_section(bytes) != nullptr);
}

// GNU's objcopy knows only its own machine's objects, and cannot read them from a pipe.
Content extract_bitcode(const Content& object, const ToolOptions& options) {
  const Section* const section = find_bitcode_section(object.bytes.view());
  if (section == nullptr) refuse_machine_code(object.bytes.view());
  const TemporaryFolder folder;
  OutputFile copy(folder.path_of("object"), OutputFile::IfSpecial::replace);
  copy.write(object.bytes.view());
  copy.commit();
  const Invocation objcopy{
      .words = {newest_llvm_program("llvm-objcopy").value_or("objcopy"),
                fmt::format("--dump-section={}=bitcode", section->for_objcopy), "object"},
      .directory = folder.path()};
  std::ignore = run_tool(object.name, objcopy, options);
  return {object.name, FileBytes::load(folder.path_of("bitcode"))};
}

}  // namespace graph
