#include "bril/json/print.h"

#include <algorithm>

#include "bril/json/tree.h"
#include "bril/spelling.h"
#include "support/text.h"

namespace graph::bril {
namespace {

JsonValue string_of(const Word& word) { return {ValueKind::string, word.text}; }

class Object {
 public:
  Object& add(std::string_view key, JsonValue member) {
    member.key = key;
    object_.children.push_back(std::move(member));
    return *this;
  }

  Object& word(std::string_view key, const Word& word) {
    return word ? add(key, string_of(word)) : *this;
  }

  /// A type of a made-up shape comes from the extras.
  Object& type(const Word& type) {
    if (!is_type(type.text)) return *this;
    JsonValue root;
    JsonValue* part = &root;
    std::string_view rest = type.text.substr(0, type.text.find('>'));
    for (std::size_t open = 0; (open = rest.find('<')) != std::string_view::npos;) {
      part->kind = ValueKind::object;
      part = &part->children.emplace_back();
      part->key = rest.substr(0, open);
      rest.remove_prefix(open + 1);
    }
    part->kind = ValueKind::string;
    part->text = rest;
    return add("type", std::move(root));
  }

  template <class Item, class Convert>
  Object& list(std::string_view key, const std::vector<Item>& items, Convert convert,
               bool even_if_empty = false) {
    if (items.empty() && !even_if_empty) return *this;
    JsonValue array{ValueKind::array};
    array.children.reserve(items.size());
    for (const Item& item : items) array.children.push_back(convert(item));
    return add(key, std::move(array));
  }

  JsonValue finish(const Extras& extras) {
    const auto own = static_cast<std::ptrdiff_t>(object_.children.size());
    for (const JsonValue& extra : extras)
      if (std::none_of(object_.children.begin(), object_.children.begin() + own,
                       [&](const JsonValue& member) { return member.key == extra.key; }))
        object_.children.push_back(extra);
    return std::move(object_);
  }

 private:
  JsonValue object_{ValueKind::object};
};

JsonValue field_json(const Field& field) {
  return Object().word("name", field.name).type(field.type).finish(field.extras);
}

JsonValue struct_json(const Struct& type) {
  return Object()
      .word("name", type.name)
      .list("mbrs", type.members, field_json, true)
      .finish(type.extras);
}

JsonValue import_json(const Import& import) {
  const auto name_json = [](const ImportedName& name) {
    return Object().word("name", name.name).word("alias", name.alias).finish(name.extras);
  };
  return Object()
      .word("path", import.path)
      .list("functions", import.functions, name_json, true)
      .finish(import.extras);
}

JsonValue item_json(const Item& item, bool always_args) {
  Object object;
  object.word("label", item.label).word("op", item.op);
  if (item.value.word) object.add("value", {item.value.kind, item.value.word.text});
  return object.word("dest", item.dest)
      .type(item.type)
      .list("args", item.args, string_of, always_args && item.op && !item.value.word)
      .list("funcs", item.funcs, string_of)
      .list("labels", item.labels, string_of)
      .finish(item.extras);
}

JsonValue function_json(const Function& function, bool always_args) {
  const auto convert = [&](const Item& item) { return item_json(item, always_args); };
  return Object()
      .word("name", function.name)
      .list("instrs", function.items, convert, true)
      .list("args", function.parameters, field_json, always_args)
      .type(function.type)
      .finish(function.extras);
}

void sort_keys(JsonValue& value) {
  if (value.kind == ValueKind::object)
    std::sort(value.children.begin(), value.children.end(),
              [](const JsonValue& a, const JsonValue& b) { return a.key < b.key; });
  for (JsonValue& child : value.children) sort_keys(child);
}

}  // namespace

std::string print_json(const Program& program, JsonLayout layout) {
  const bool as_ts2bril = layout == JsonLayout::ts2bril;
  const auto convert = [&](const Function& f) { return function_json(f, as_ts2bril); };
  JsonValue root = Object()
                       .list("functions", program.functions, convert, true)
                       .list("imports", program.imports, import_json)
                       .list("structs", program.structs, struct_json)
                       .finish(program.extras);
  if (as_ts2bril) return print_json_tree(root);
  sort_keys(root);
  return print_json_tree(root) + '\n';
}

void add_positions(Program& program, std::string_view text) {
  const Lines lines(text);
  Offset counted_to = 0;  // counting on from the last place keeps one long line linear
  std::uint32_t line = 1;
  std::size_t column = 1;
  const auto add = [&](Span span, Extras& extras) {
    const Position position = lines.position(span.begin);
    const Offset line_start = span.begin - (position.column - 1);
    if (std::exchange(line, position.line) != position.line) {
      counted_to = line_start;
      column = 1;
    }
    const std::size_t between =
        width_of(slice(text, {std::min(counted_to, span.begin), std::max(counted_to, span.begin)}));
    column =
        span.begin < std::exchange(counted_to, span.begin) ? column - between : column + between;
    const auto number = [&](std::size_t value) {
      return JsonValue{ValueKind::integer, program.strings.keep(std::to_string(value))};
    };
    extras.push_back(
        Object().add("row", number(position.line)).add("col", number(column)).finish({}));
    extras.back().key = "pos";
  };
  for (Function& function : program.functions) {
    add(function.name.span, function.extras);
    for (Item& item : function.items) add(item.span, item.extras);
  }
}

std::optional<Position> find_position(const Extras& extras) {
  const auto number = [](const JsonValue* value) {
    return static_cast<std::uint32_t>(integer_value(value->text).value_or(0));
  };
  for (const JsonValue& extra : extras)
    if (extra.key == "pos" && extra.find("row") != nullptr && extra.find("col") != nullptr)
      return Position{number(extra.find("row")), number(extra.find("col"))};
  return std::nullopt;
}

}  // namespace graph::bril
