#pragma once

#include <concepts>

#include "output/model/annotations.h"
#include "output/model/picture.h"

// Turns annotations into the rows, marks and captions of a picture, which is all that writers see.
namespace graph {

/// Appends a line for each text that belongs at the position.
void draw_texts(const Annotation&, Annotation::Position, Picture&);

/// The marks of a block or an instruction, including the shade that stands for its weight.
[[nodiscard]] MarkSet marks_with_heat(const Annotation&);

/// Calls `draw_code`, and puts the annotation's texts before and after the lines that it appends.
/// `draw_code` is given the annotation's marks. The annotation may be null.
void draw_annotated(const Annotation* annotation, Picture& picture,
                    std::invocable<MarkSet> auto draw_code) {
  if (annotation != nullptr) draw_texts(*annotation, Annotation::Position::before, picture);
  draw_code(annotation != nullptr ? marks_with_heat(*annotation) : MarkSet());
  if (annotation != nullptr) draw_texts(*annotation, Annotation::Position::after, picture);
}

void annotate_edge(const Annotation&, Picture::Edge&, StringPool&);

}  // namespace graph
