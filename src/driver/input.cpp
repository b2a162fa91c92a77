#include "driver/input.h"

#include <algorithm>

#include "support/failure.h"
#include "support/parallel.h"
#include "support/text.h"

namespace graph {
namespace {

bool is_marked(const Diagnostic& violation) {
  constexpr WordList missing_from_module =
      "undefined-global undefined-type undefined-metadata undefined-comdat undeclared-intrinsic";
  return violation.severity == Severity::error && !contains(missing_from_module, violation.kind);
}

}  // namespace

Input::Input(std::shared_ptr<const Source> source, Reading reading, const ReadOptions& options)
    : source_(std::move(source)),
      reading_(std::move(reading)),
      selection_(options.patterns),
      faults_(reading_.module.functions.size()) {
  if (module().parts.reports_violations()) {
    reading_.diagnostics.add_all(std::exchange(reading_.violations, {}).all());
    reading_.diagnostics.sort();
  }
  outer_note_ = describe_outer_violations();
  if (!is_refused()) selected_ = selection_.select(module(), options.threads);
}

void Input::refuse_machine_code() const {
  if (module().rules.is_machine_code())
    throw Failure(quote(source().name()) +
                  " is machine IR, which shows neither variables nor the arguments of calls; ask "
                  "this of the LLVM IR");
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

bool Input::is_in_function(Span span) const {
  const auto& functions = module().functions;
  const auto next =
      std::partition_point(functions.begin(), functions.end(),
                           [&](const Function& each) { return each.span.end < span.begin; });
  return next != functions.end() && next->span.touches(span.begin);
}

std::string Input::describe_outer_violations() const {
  std::vector<const Diagnostic*> outer;
  for (const Diagnostic& violation : reading_.violations.all())
    if (is_marked(violation) && !is_in_function(violation.span)) outer.push_back(&violation);
  if (outer.empty()) return "";
  const std::string others =
      outer.size() > 1 ? fmt::format("; 'graph check' lists {} more", outer.size() - 1) : "";
  return printable(fmt::format("error outside the functions: {} (line {}){}", outer[0]->message,
                               line_of(outer[0]->span), others));
}

Diagnostics Input::marked_faults(FunctionId id) const {
  Diagnostics marked = *faults_[id];
  if (!module().parts.has(Part::fault_marks)) return marked;
  for (const Diagnostic& violation : reading_.violations.within(module().functions[id].span))
    if (is_marked(violation)) marked.add(violation);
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
  for (const Diagnostic& fault : reading_.diagnostics.all())
    if (fault.concerns_all_functions || !is_in_function(fault.span)) all.add(fault);
  for (const FunctionId id : selected_) all.add_all(faults(id).all());
  all.move_spans([&](Span span) { return module().origins.source_of(span); });
  all.sort();
  return all;
}

}  // namespace graph
