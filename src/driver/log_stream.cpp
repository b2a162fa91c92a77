#include "driver/log_stream.h"

#include "driver/tools/compression.h"
#include "support/binary_format.h"

namespace graph {

LogStream::LogStream(const std::string& path, const ToolOptions& options)
    : name_(name_of_input(path)), options_(options), file_(stream_of_file(path)) {
  std::optional<Invocation> decompressor = decompressor_for(peek(file_, longest_magic_number));
  if (!decompressor) return;
  decompressor->input = std::move(file_);
  blame_input(name_, [&] { process_.emplace(std::move(*decompressor)); });
}

LogStream::LogStream(const CompilerRun& compiler)
    : name_(compiler.path() + "(log)"), options_(compiler.options()), has_messages_(true) {
  process_.emplace(compiler.announce(Invocation::Errors::as_output));
}

std::size_t LogStream::read(std::span<char> buffer) {
  return process_ ? process_->read(buffer) : file_(buffer);
}

void LogStream::finish() {
  if (!process_) return;
  const auto wait = [&] { finish_tool(*process_, options_); };
  has_messages_ ? CompilerRun::judge(wait) : blame_input(name_, wait);
}

}  // namespace graph
