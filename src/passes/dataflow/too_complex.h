#pragma once

#include "ast/function.h"
#include "support/failure.h"
#include "support/text.h"

namespace graph::dataflow {

/// Contrived code can make an exact analysis quadratic. It is refused once it has had some seconds
/// or some hundreds of megabytes.
class TooComplex : public Failure {
 public:
  explicit TooComplex(const std::string& function = "a function")
      : Failure("the data flow of " + function + " is too complex to analyse") {}
};

/// Returns what `analyse` does. If that is too complex, the message names the function.
auto naming(const Function& function, auto analyse) {
  try {
    return analyse();
  } catch (const TooComplex&) {
    throw TooComplex(quote(function.mention.name.str()));
  }
}

}  // namespace graph::dataflow
