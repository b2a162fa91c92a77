#pragma once

#include <stdexcept>
#include <string_view>

namespace graph {

/// A usage error or an I/O failure, as opposed to a fault in the input, which is a Diagnostic.
class Failure : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// "cannot VERB 'PATH': cause; remedy", for an `errno` value.
[[nodiscard]] Failure io_failure(std::string_view verb, std::string_view path, int error);

}  // namespace graph
