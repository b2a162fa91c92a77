#include "passes/source_places.h"

#include <fmt/core.h>

#include "support/text.h"

namespace graph {

InliningChain inlining_chain(const Module& module, PlaceId innermost) {
  InliningChain chain;
  // Code that the compiler made up has line 0, but it may still be inlined at a real line.
  for (PlaceId id = innermost; id != no_id<PlaceId>; id = (*module.places)[id].inlined_at) {
    const SourcePlace& place = (*module.places)[id];
    if (place.line > 0) chain.push_back(place);
    if (place.line == 0 && place.inlined_at == no_id<PlaceId>) chain.clear();
  }
  return chain;
}

InliningChain inlining_chain(const Module& module, const Function& function, InstructionId id) {
  return inlining_chain(module, (*function.places)[id]);
}

SourcePlace own_place(const Module& module, const Function& function, InstructionId id) {
  SourcePlace place = module.place_of(function, id);
  while (place.inlined_at != no_id<PlaceId>) place = (*module.places)[place.inlined_at];
  return place;
}

std::string spell_place(const SourcePlace& place) {
  return fmt::format("{}:{}{}", place.file, place.line,
                     place.column > 0 ? fmt::format(":{}", place.column) : "");
}

std::string describe_line(const SourcePlace& place, SourceFiles& sources, std::string_view input) {
  const std::string text =
      sources.line({place.file, place.directory, input}, place.line).value_or("");
  const std::string_view code = trim(text);
  return fmt::format("{}:{}{}{}", base_name(place.file), place.line, code.empty() ? "" : ": ",
                     code);
}

std::string spell_inlined(const InliningChain& chain, std::size_t most) {
  std::string text;
  for (std::size_t outer = 1; outer < chain.size(); ++outer) {
    const std::size_t inner = chain.size() - 1 - outer;
    const bool is_left_out = chain.size() - 1 > most && outer > 1 && inner + 1 >= most;
    if (is_left_out && outer > 2) continue;
    if (outer > 1) text += " > ";
    text +=
        is_left_out ? "..." : fmt::format("{}:{}", base_name(chain[inner].file), chain[inner].line);
  }
  return text;
}

}  // namespace graph
