#include "cli/pictures/picture_stream.h"

#include <unistd.h>

#include "support/failure.h"

namespace graph {

void PictureStream::open() {
  if (std::exchange(is_open_, true)) return;
  if (output_.names_file()) file_.emplace(output_.path, OutputFile::IfSpecial::write_through);
  if (format_.holds == Format::one_page) write(page_head());
}

void PictureStream::write(std::string_view text) {
  file_ ? file_->write(text) : Console::print(text);
}

void PictureStream::add(const PictureSet& set) {
  if (!set.why_none.empty()) set.slot.then([this, why = set.why_none] { why_none_ = why; });
  if (format_.holds == Format::one_graph || format_.holds == Format::one_binary_graph)
    return add_only_graph(set);
  set.slot.then([this, count = set.count] {
    count_ += count;
    open();
  });
  draw_in_order(set, threads_, [&](std::string_view text) {
    set.slot.pass(text, [this](std::string_view queued) { write(queued); });
  });
}

void PictureStream::add_only_graph(const PictureSet& set) {
  set.slot.wait();
  count_ += set.count;
  if (count_ > 1)
    throw Failure(fmt::format(
        "there are several graphs, and a file of {} holds one; choose a function with -f, "
        "write a file for each with -d, or a page of all with -T html",
        format_.name));
  open();
  if (format_.holds == Format::one_binary_graph && !file_ && isatty(STDOUT_FILENO) != 0)
    throw Failure(fmt::format("a terminal cannot show {} data; name a file with -o", format_.name));
  if (set.count == 1) set.draw(0, only_graph_.emplace());
}

void PictureStream::finish(Status status) {
  if (count_ == 0 && !why_none_.empty()) write(draw_placeholder(format_, why_none_));
  if (only_graph_) write(*only_graph_);
  if (is_open_ && format_.holds == Format::one_page) write(page_tail());
  // After a failure the file would lack some input's pictures, yet look complete. If nothing at
  // all could be read, the user may have swapped the names of the input and the output.
  if (file_ && (status == Status::success || (status == Status::faulty_input && count_ > 0)))
    file_->commit();
}

}  // namespace graph
