#include "bril/json/print.h"

#include <algorithm>

#include "bril/json/tree.h"
#include "bril/spelling.h"
#include "support/parallel.h"
#include "support/text.h"

namespace graph::bril {
namespace {

JsonValue string_of(const Word& word) { return {ValueKind::string, word.text}; }

class Object {
 public:
  Object() { object_.children.reserve(usual_members); }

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
  static constexpr std::size_t usual_members = 5;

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

// A tree takes several times the memory of its text. So the program is first printed as an outline,
// with this byte for each function's items. JSON has the byte nowhere else, even in a string.
constexpr std::string_view gap("\0", 1);

constexpr std::size_t item_depth = 4;  // the program, its functions, one of them, and its list
constexpr std::string_view item_separator = ",\n        ";

JsonValue function_json(const Function& function, bool as_ts2bril) {
  JsonValue items{ValueKind::array};
  if (!function.items.empty()) items.children.push_back({.text = gap});
  return Object()
      .word("name", function.name)
      .add("instrs", std::move(items))
      .list("args", function.parameters, field_json, as_ts2bril)
      .type(function.type)
      .finish(function.extras);
}

std::string print_outline(const Program& program, bool as_ts2bril) {
  const auto convert = [&](const Function& f) { return function_json(f, as_ts2bril); };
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

/// A text that is printed already, and the items that follow it.
struct Stretch {
  std::string_view before;
  std::span<const Item> items;
};

/// Fills the gaps of the outline. A long function becomes several stretches.
std::vector<Stretch> split_into_stretches(const Program& program, std::string_view outline) {
  constexpr std::size_t most_items = 128;
  std::vector<Stretch> stretches;
  for (const Function& function : program.functions) {
    if (function.items.empty()) continue;
    std::string_view before = outline.substr(0, outline.find(gap));
    outline.remove_prefix(before.size() + gap.size());
    for (std::span rest(function.items); !rest.empty();) {
      const std::size_t count = std::min(rest.size(), most_items);
      stretches.push_back({std::exchange(before, item_separator), rest.first(count)});
      rest = rest.subspan(count);
    }
  }
  stretches.push_back({outline, {}});
  return stretches;
}

void print_stretch(const Stretch& stretch, bool as_ts2bril, std::string& out) {
  out += stretch.before;
  for (const Item& item : stretch.items) {
    JsonValue json = item_json(item, as_ts2bril);
    if (!as_ts2bril) sort_keys(json);
    if (&item != stretch.items.data()) out += item_separator;
    print_json_tree(json, item_depth, out);
  }
}

}  // namespace

void print_json(const Program& program, JsonLayout layout, unsigned threads,
                const std::function<void(std::string_view)>& write) {
  constexpr std::size_t batch_size = 32;
  const bool as_ts2bril = layout == JsonLayout::ts2bril;
  const std::string outline = print_outline(program, as_ts2bril);
  const std::vector<Stretch> stretches = split_into_stretches(program, outline);
  const auto print_batch = [&](std::size_t batch, std::string& out) {
    const std::size_t end = std::min((batch + 1) * batch_size, stretches.size());
    for (std::size_t index = batch * batch_size; index < end; ++index)
      print_stretch(stretches[index], as_ts2bril, out);
  };
  parallel_in_order((stretches.size() + batch_size - 1) / batch_size, threads, print_batch, write);
}

}  // namespace graph::bril
