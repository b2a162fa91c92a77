#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>

namespace graph {

enum class BinaryFormat : std::uint8_t { none, bitcode, object, archive, gzip, xz, zstd, zip };

/// How many bytes of a file binary_format_of needs.
inline constexpr std::size_t longest_magic_number = 8;

/// An archive that holds only the paths of its members starts with this.
inline constexpr std::string_view thin_archive_magic = "!<thin>\n";

/// Recognises a file by its magic number.
[[nodiscard]] BinaryFormat binary_format_of(std::string_view start);

}  // namespace graph
