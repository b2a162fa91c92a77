#include "output/model/draw_annotations.h"

#include <algorithm>
#include <cmath>

namespace graph {
namespace {

/// A weight that is out of range counts as the nearer end, and one that is no number as 0.
float clamped(float weight) { return weight > 0 ? std::min(weight, 1.0F) : 0; }

}  // namespace

void draw_texts(const Annotation& annotation, Annotation::Position position, Picture& picture) {
  for (const Annotation::Text& text : annotation.texts)
    if (text.position == position)
      picture.lines.add({.kind = Picture::Line::Kind::annotation,
                         .text = picture.strings.keep(text.text),
                         .marks = {text.mark}});
}

MarkSet marks_with_heat(const Annotation& annotation) {
  constexpr unsigned shades = 5;
  MarkSet marks = annotation.marks;
  if (const float weight = clamped(annotation.weight.value_or(0)); weight > 0)
    marks.add(
        mark_at_level(Mark::heat_1, shades, static_cast<unsigned>(std::ceil(weight * shades))));
  return marks;
}

void annotate_edge(const Annotation& annotation, Picture::Edge& edge, StringPool& strings) {
  edge.marks.add(annotation.marks);
  if (annotation.weight) edge.weight = clamped(*annotation.weight);
  edge.frequency = annotation.frequency.value_or(0);
  edge.is_annotated = !annotation.texts.empty();
  if (!annotation.mark_label.empty())
    edge.mark_label = strings.keep(printable(annotation.mark_label));
  for (const Annotation::Text& text : annotation.texts)
    edge.caption = strings.keep(
        edge.caption.empty() ? text.text : std::string(edge.caption) + ": " + text.text);
}

}  // namespace graph
