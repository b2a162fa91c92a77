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

void sort_keys(JsonValue& value) {
  if (value.kind == ValueKind::object)
    std::sort(value.children.begin(), value.children.end(),
              [](const JsonValue& a, const JsonValue& b) { return a.key < b.key; });
  for (JsonValue& child : value.children) sort_keys(child);
}

/// A tree takes several times the memory of its text, so each instruction is printed at once, and
/// the program's tree holds their list as if it were one long scalar.
std::string print_items(const std::vector<Item>& items, bool as_ts2bril) {
  if (items.empty()) return "[]";
  constexpr std::size_t depth = 4;  // the program, its functions, one of them, and this list
  std::string out = "[";
  for (const Item& item : items) {
    JsonValue json = item_json(item, as_ts2bril);
    if (!as_ts2bril) sort_keys(json);
    out.append(&item == items.data() ? "\n" : ",\n").append(2 * depth, ' ');
    print_json_tree(json, depth, out);
  }
  out.append("\n").append(2 * (depth - 1), ' ').append("]");
  return out;
}

JsonValue function_json(const Function& function, bool as_ts2bril, StringPool& pool) {
  return Object()
      .word("name", function.name)
      .add("instrs", {.text = pool.keep(print_items(function.items, as_ts2bril))})
      .list("args", function.parameters, field_json, as_ts2bril)
      .type(function.type)
      .finish(function.extras);
}

}  // namespace

std::string print_json(const Program& program, JsonLayout layout) {
  const bool as_ts2bril = layout == JsonLayout::ts2bril;
  StringPool pool;
  const auto convert = [&](const Function& f) { return function_json(f, as_ts2bril, pool); };
  JsonValue root = Object()
                       .list("functions", program.functions, convert, true)
                       .list("imports", program.imports, import_json)
                       .list("structs", program.structs, struct_json)
                       .finish(program.extras);
  if (!as_ts2bril) sort_keys(root);
  std::string out;
  print_json_tree(root, 0, out);
  if (!as_ts2bril) out += '\n';
  return out;
}

}  // namespace graph::bril
