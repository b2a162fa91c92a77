#include "driver/converters.h"

#include <array>

#include "driver/tools/archives.h"
#include "driver/tools/bitcode.h"
#include "driver/tools/compilers.h"
#include "driver/tools/compression.h"
#include "driver/tools/objects.h"
#include "gimple/dump.h"
#include "llvm/recovery/other_languages.h"
#include "support/binary_format.h"

namespace graph {
namespace {

struct Converter {
  bool (*takes)(const Content&, const ToolOptions&);
  Content (*convert)(const Content&, const ToolOptions&);
};

template <BinaryFormat format>
bool has_format(const Content& content, const ToolOptions&) {
  return binary_format_of(content.bytes.view()) == format;
}

bool is_compressed(const Content& content, const ToolOptions&) {
  return decompressor_for(content.bytes.view()).has_value();
}

/// People save IR as `x.c` to get an editor's colours. C may quote a dump too, but only in a
/// comment or after `#if`.
bool is_saved_ir(std::string_view text) {
  const auto lacks = [&](std::string_view part) {
    return text.find(part) == std::string_view::npos;
  };
  return llvm::looks_like_llvm(text) ||
         (gimple::looks_like_dump(text) && lacks("/*") && lacks("#if"));
}

bool needs_compiler(const Content& content, const ToolOptions& options) {
  return !content.path.empty() && has_compiler(content.path, options) &&
         !is_saved_ir(content.bytes.view());
}

// A row takes what the rows above it have made, as in a compressed object that holds bitcode. Each
// row has one turn, so even a file that unpacks to itself comes to an end.
constexpr auto converters = std::to_array<Converter>({
    {is_compressed, decompress},
    {has_format<BinaryFormat::archive>, take_only_member},
    {has_format<BinaryFormat::object>, extract_bitcode},
    {has_format<BinaryFormat::bitcode>, disassemble},
    {needs_compiler, compile},
});

}  // namespace

Content load_as_text(const InputPath& input, const ToolOptions& options) {
  Content content{input.name, input.load()};
  if (!input.is_member && !content.bytes.is_piped()) content.path = input.path;
  for (const Converter& converter : converters)
    if (converter.takes(content, options)) content = converter.convert(content, options);
  return content;
}

}  // namespace graph
