#include "driver/input.h"

#include <algorithm>

#include "support/parallel.h"
#include "support/text.h"

namespace graph {

Input::Input(std::shared_ptr<const Source> source, Reading reading, const ReadOptions& options)
    : source_(std::move(source)),
      reading_(std::move(reading)),
      selection_(options.patterns),
      faults_(reading_.module.functions.size()) {
  if (module().parts.reports_violations()) {
    reading_.diagnostics.add_all(std::exchange(reading_.violations, {}).all());
    reading_.diagnostics.sort();
  }
  if (!is_refused()) selected_ = selection_.select(module(), options.threads);
}

bool Input::is_refused() const {
  const auto faults = reading_.diagnostics.all();
  return !faults.empty() && module().functions.empty() &&
         (faults[0].whole_file || faults[0].kind == "too-deep");
}

std::string_view Input::note_on_doubts() const {
  const auto has_doubts = [&](FunctionId id) { return module().functions[id].has_doubts; };
  if (std::none_of(selected_.begin(), selected_.end(), has_doubts)) return "";
  return reading_.note_on_doubts;
}

Flow Input::examine(FunctionId id) {
  const Function& function = module().functions[id];
  Diagnostics& found = faults_[id].emplace();
  for (const Diagnostic& fault : reading_.diagnostics.within(function.span))
    if (!fault.concerns_all_functions) found.add(fault);
  Flow flow = analyse_flow(module(), function, found);
  found.sort();
  return flow;
}

std::uint32_t Input::line_of(Span span) const {
  std::call_once(lines_->is_made, [&] { lines_->lines = source().lines(); });
  return lines_->lines->position(module().origins.source_of(span).begin).line;
}

Diagnostics Input::marked_faults(FunctionId id) const {
  constexpr WordList missing_from_module =
      "undefined-global undefined-type undefined-metadata undefined-comdat undeclared-intrinsic";
  Diagnostics marked = *faults_[id];
  if (!module().parts.has(Part::fault_marks)) return marked;
  for (const Diagnostic& violation : reading_.violations.within(module().functions[id].span))
    if (violation.severity == Severity::error && !contains(missing_from_module, violation.kind))
      marked.add(violation);
  marked.sort();
  Diagnostics placed;
  for (Diagnostic fault : marked.all()) {
    fault.message += fmt::format(" (line {})", line_of(fault.span));
    placed.add(std::move(fault));
  }
  return placed;
}

Diagnostics Input::all_faults(unsigned threads) {
  std::vector<FunctionId> unexamined;
  std::copy_if(selected_.begin(), selected_.end(), std::back_inserter(unexamined),
               [&](FunctionId id) { return !faults_[id]; });
  parallel_for(unexamined.size(), threads, [&](std::size_t index) { examine(unexamined[index]); });

  Diagnostics all;
  auto function = module().functions.begin();
  for (const Diagnostic& fault : reading_.diagnostics.all()) {
    while (function != module().functions.end() && function->span.end < fault.span.begin)
      ++function;
    if (fault.concerns_all_functions || function == module().functions.end() ||
        !function->span.touches(fault.span.begin))
      all.add(fault);
  }
  for (const FunctionId id : selected_) all.add_all(faults(id).all());
  all.move_spans([&](Span span) { return module().origins.source_of(span); });
  all.sort();
  return all;
}

}  // namespace graph
