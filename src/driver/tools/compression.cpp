#include "driver/tools/compression.h"

#include "support/binary_format.h"
#include "support/text.h"

namespace graph {

std::string_view without_compression_suffix(std::string_view path) {
  return contains("gz xz zst", extension_of(path)) ? path.substr(0, path.rfind('.')) : path;
}

std::optional<Invocation> decompressor_for(std::string_view start) {
  switch (binary_format_of(start)) {
    case BinaryFormat::gzip:
      return Invocation{{"gzip", "-dc"}};
    case BinaryFormat::xz:
      return Invocation{{"xz", "-dc"}};
    case BinaryFormat::zstd:
      return Invocation{{"zstd", "-dc"}};
    default:
      return std::nullopt;
  }
}

Content decompress(const Content& packed, const ToolOptions& options) {
  Invocation decompressor = decompressor_for(packed.bytes.view()).value();
  decompressor.input = stream_of_bytes(packed.bytes.view());
  return {packed.name, run_tool(packed.name, std::move(decompressor), options)};
}

}  // namespace graph
