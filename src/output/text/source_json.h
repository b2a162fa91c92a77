#pragma once

#include "output/text/json.h"
#include "passes/source_places.h"

namespace graph {

inline void write_places(Json& json, const InliningChain& chain) {
  json.array([&] {
    for (const SourcePlace& place : chain) {
      json.object([&] {
        json.key("file").string(place.file);
        json.key("line").number(place.line);
        json.key("column").number(place.column);
      });
    }
  });
}

}  // namespace graph
