#include "bril/edit/edit.h"

#include "bril/text/print.h"
#include "support/source.h"
#include "support/text.h"

namespace graph::bril {
namespace {

class Splicer {
 public:
  explicit Splicer(std::string_view text) : text_(text) {
    const std::size_t first = text.find_first_of("\r\n");
    if (first != std::string_view::npos)
      line_end_ = text.substr(first, text.substr(first, 2) == "\r\n" ? 2 : 1);
  }

  std::string finish() {
    copy_to(text_.size());
    return std::move(out_);
  }

  void add_parameters(const Function& function, const std::vector<Field>& parameters) {
    if (parameters.empty()) return;
    const bool has_some = !function.parameters.empty();
    const bool has_list = !function.parameter_list.empty();
    copy_to(has_some ? function.parameters.back().type.span.end
                     : function.parameter_list.begin + (has_list ? 1 : 0));
    std::string_view separator = has_some ? ", " : has_list ? "" : "(";
    for (const Field& parameter : parameters)
      out_ += fmt::format("{}{}: {}", std::exchange(separator, ", "), parameter.name.text,
                          parameter.type.text);
    if (!has_list) out_ += ')';
  }

  void make(const Change& change, Span item) {
    if (change.side == Side::before) put_before(item, change.code);
    if (change.side == Side::after) put_after(item, change.code);
    if (change.side != Side::instead) return;
    copy_to(item.begin);
    for (const Item& replacement : change.code) out_ += text_of(replacement);
    copied_ = item.end;
  }

 private:
  void copy_to(std::size_t end) {
    out_ += text_.substr(copied_, end - copied_);
    copied_ = end;
  }

  /// The blanks between an item and the start of its line, if nothing else is there.
  [[nodiscard]] std::optional<std::string_view> indent_of(Span item) const {
    const std::size_t last = text_.find_last_not_of(" \t", item.begin - 1);
    if (!is_line_end(text_[last])) return std::nullopt;
    return text_.substr(last + 1, item.begin - last - 1);
  }

  static std::string line_of(const Item& item, std::string_view indent) {
    return std::string(item.label ? "" : indent) + text_of(item);
  }

  void put_before(Span item, const std::vector<Item>& code) {
    const std::optional<std::string_view> indent = indent_of(item);
    copy_to(item.begin - indent.value_or("").size());
    for (const Item& added : code)
      out_.append(line_of(added, indent.value_or(""))).append(indent ? line_end_ : " ");
  }

  void put_after(Span item, const std::vector<Item>& code) {
    std::size_t end = text_.find_first_not_of(" \t", item.end);
    if (text_[end] == '#') end = text_.find_first_of("\r\n", end);
    const bool ends_line = is_line_end(text_[end]);
    copy_to(ends_line ? end : item.end);
    const std::string_view indent = ends_line ? indent_of(item).value_or("  ") : "";
    for (const Item& added : code)
      out_.append(ends_line ? line_end_ : " ").append(line_of(added, indent));
  }

  std::string_view text_;
  std::string_view line_end_ = "\n";
  std::string out_;
  std::size_t copied_ = 0;
};

void apply_changes(const std::vector<Change>& changes, std::vector<Item>& items) {
  std::vector<Item> edited;
  auto next = changes.begin();
  for (std::size_t index = 0; index < items.size(); ++index) {
    if (next == changes.end() || next->item != index) {
      edited.push_back(std::move(items[index]));
      continue;
    }
    if (next->side == Side::after) edited.push_back(std::move(items[index]));
    edited.insert(edited.end(), next->code.begin(), next->code.end());
    if (next->side == Side::before) edited.push_back(std::move(items[index]));
    ++next;
  }
  items = std::move(edited);
}

}  // namespace

void apply(const Edit& edit, Program& program) {
  for (const FunctionEdit& part : edit) {
    Function& function = program.functions[part.function];
    function.parameters.insert(function.parameters.end(), part.new_parameters.begin(),
                               part.new_parameters.end());
    apply_changes(part.changes, function.items);
  }
}

std::string splice(const Edit& edit, const Program& program, std::string_view text) {
  Splicer splicer(text);
  for (const FunctionEdit& part : edit) {
    const Function& function = program.functions[part.function];
    splicer.add_parameters(function, part.new_parameters);
    for (const Change& change : part.changes)
      splicer.make(change, function.items[change.item].span);
  }
  return splicer.finish();
}

}  // namespace graph::bril
