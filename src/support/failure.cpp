#include "support/failure.h"

#include <fmt/core.h>

#include <cerrno>
#include <system_error>

namespace graph {
namespace {

std::string_view remedy(bool reading, int error) {
  switch (error) {
    case ENOENT:
      return reading ? "; check the spelling and the current directory"
                     : "; make its directory first";
    case EISDIR:
      return reading ? "; name the files in it, as in DIR/*"
                     : "; move it away, or choose another name";
    case ENOSPC:
    case EDQUOT:
      return "; free some space, or write to another disk";
    case EACCES:
    case EROFS:
      return reading ? "; check the file's permissions" : "; choose another place";
    default:
      return "";
  }
}

}  // namespace

Failure io_failure(std::string_view verb, std::string_view path, int error) {
  return Failure{fmt::format("cannot {} '{}': {}{}", verb, path,
                             std::generic_category().message(error),
                             remedy(verb == "read", error))};
}

}  // namespace graph
