#include "support/binary_format.h"

#include <array>

namespace graph {
namespace {

using namespace std::string_view_literals;

struct MagicNumber {
  std::string_view start;
  BinaryFormat format;
};

constexpr auto magic_numbers = std::to_array<MagicNumber>({
    {"BC\xC0\xDE", BinaryFormat::bitcode},
    {"\xDE\xC0\x17\x0B", BinaryFormat::bitcode},  // in the wrapper that Apple's targets use
    {"\177ELF", BinaryFormat::object},
    {"\xCF\xFA\xED\xFE", BinaryFormat::object},  // Mach-O
    {"\x64\x86", BinaryFormat::object},          // COFF for x86-64
    {"\x64\xAA", BinaryFormat::object},          // COFF for AArch64
    {"\0asm"sv, BinaryFormat::object},           // WebAssembly
    {"!<arch>\n", BinaryFormat::archive},
    {thin_archive_magic, BinaryFormat::archive},
    {"\x1F\x8B", BinaryFormat::gzip},
    {"\3757zXZ", BinaryFormat::xz},
    {"\x28\xB5\x2F\xFD", BinaryFormat::zstd},
    {"\x50\x2A\x4D\x18", BinaryFormat::zstd},  // a skippable frame, with which pzstd starts
    {"PK\3\4", BinaryFormat::zip},
});

}  // namespace

BinaryFormat binary_format_of(std::string_view start) {
  for (const MagicNumber& magic : magic_numbers)
    if (start.starts_with(magic.start)) return magic.format;
  return BinaryFormat::none;
}

}  // namespace graph
