#pragma once

#include <cstddef>
#include <memory>
#include <string>
#include <string_view>

#include "support/byte_stream.h"
#include "support/malloced.h"

namespace graph {

/// flex counts in `int`, so a text has to stay below 2 GiB.
inline constexpr std::size_t max_source_bytes = 2'000'000'000;

/// Throws Failure if the input called `name` has more than `max_source_bytes`.
void refuse_if_huge(const std::string& name, std::size_t size);

/// Whether FileBytes::load may open the regular file at this path, and it is within the limit.
[[nodiscard]] bool is_loadable(const std::string& path);

/// The bytes of a file, as they are on the disk. They stay where they are when this object moves.
class FileBytes {
 public:
  explicit FileBytes(std::string_view bytes);

  /// Reads a file, or standard input for "-". Throws Failure. A large file is mapped, so there is a
  /// SIGBUS if it shrinks while in use.
  [[nodiscard]] static FileBytes load(const std::string& path);

  /// Reads a stream to its end. Throws Failure as soon as it is over the limit.
  [[nodiscard]] static FileBytes read(const std::string& name, const ByteStream&);

  [[nodiscard]] std::string_view view() const {
    return {mapped_ ? mapped_.get() : bytes_.get(), size_};
  }

  /// Whether the bytes came from standard input or from a pipe.
  [[nodiscard]] bool is_piped() const { return is_piped_; }

 private:
  struct Unmap {
    std::size_t size;
    void operator()(char* start) const;
  };

  void reserve(std::size_t capacity);
  bool map(int descriptor, std::size_t size);
  void read_all(const ByteStream&, std::size_t expected, const std::string& name);

  Malloced<char> bytes_;                 // realloc grows a huge block without copying or zeroing it
  std::unique_ptr<char, Unmap> mapped_;  // or else this holds them
  std::size_t size_ = 0;
  bool is_piped_ = false;
};

}  // namespace graph
