#pragma once

#include <mutex>
#include <string>
#include <string_view>
#include <vector>

#include "output/model/picture.h"

namespace graph {

/// Has Graphviz draw PNG and PDF, at a size that viewers open. It may be used from several threads.
class Graphviz {
 public:
  /// `format` is "png" or "pdf". Throws Failure.
  void write(const Picture&, std::string_view format, std::string& out);

  /// A sentence for each picture that has lost something, in an order that is the same on each run.
  [[nodiscard]] std::vector<std::string> notes() const;

 private:
  [[nodiscard]] std::string draw_png(const Picture&);
  void note(const Picture&, std::string_view loss);

  std::mutex mutex_;
  std::vector<std::string> notes_;
};

}  // namespace graph
