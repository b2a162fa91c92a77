#include "output/model/annotations.h"

#include "support/text.h"

namespace graph {

void Annotation::add_text(std::string_view text, Position position, Mark mark) {
  texts.push_back({printable(text), position, mark});
}

}  // namespace graph
