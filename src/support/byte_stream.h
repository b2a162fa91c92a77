#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <string_view>

namespace graph {

/// Puts the next bytes of a stream at the start of a buffer, and returns how many they are. It
/// returns 0 only at the end. It may throw Failure.
using ByteStream = std::function<std::size_t(std::span<char> buffer)>;

/// What messages call the input at a path, where "-" is standard input.
[[nodiscard]] std::string name_of_input(const std::string& path);

/// Returns a descriptor for the caller to close. Throws Failure.
[[nodiscard]] int open_input(const std::string& path);

/// Reads from a descriptor as a ByteStream does. `name` is for the message of a Failure.
[[nodiscard]] std::size_t read_some(int descriptor, std::string_view name, std::span<char> buffer);

/// Reads a file, or standard input for "-". Throws Failure.
[[nodiscard]] ByteStream stream_of_file(const std::string& path);

/// Reads at most `size` bytes from the middle of a regular file. Throws Failure.
[[nodiscard]] ByteStream stream_of_range(const std::string& path, std::uint64_t offset,
                                         std::uint64_t size);

/// Reads from memory, which must outlive the stream.
[[nodiscard]] ByteStream stream_of_bytes(std::string_view bytes);

/// Returns the next `count` bytes, or as many as there are. The stream will still deliver them.
[[nodiscard]] std::string peek(ByteStream&, std::size_t count);

}  // namespace graph
