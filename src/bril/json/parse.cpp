#include "bril/json/parse.h"

#include <algorithm>
#include <unordered_map>

#include "bril/json/tree.h"
#include "bril/spelling.h"
#include "support/text.h"

namespace graph::bril {
namespace {

/// JSON that is not Bril.
struct WrongShape {
  Span span;
  std::string message;
};

std::string_view name_of(ValueKind kind) {
  constexpr std::array names = {"null",     "a boolean", "a number", "a number",
                                "a string", "a list",    "an object"};
  return names[static_cast<std::size_t>(kind)];
}

void require(const JsonValue& value, ValueKind kind, std::string_view what) {
  if (value.kind != kind)
    throw WrongShape{
        value.span, fmt::format("{} must be {}, not {}", what, name_of(kind), name_of(value.kind))};
}

Word word_of(const JsonValue& value) { return {value.text, value.span}; }

/// Takes the members that Bril defines out of an object, which leaves the extras.
class Members {
 public:
  Members(JsonValue& object, std::string_view what) : object_(object), what_(what) {
    require(object, ValueKind::object, what);
  }

  Word word(std::string_view key) {
    const std::optional<JsonValue> value = take(key);
    if (!value) return {};
    if (value->kind != ValueKind::string) require(*value, ValueKind::string, quote(key));
    return word_of(*value);
  }

  Word required_word(std::string_view key) {
    const Word found = word(key);
    if (!found) missing(key);
    return found;
  }

  /// `read` turns each item of the list into a result.
  template <class Read>
  auto list(std::string_view key, Read read) {
    std::vector<std::invoke_result_t<Read, JsonValue&>> items;
    if (std::optional<JsonValue> value = take(key)) {
      if (value->kind != ValueKind::array) require(*value, ValueKind::array, quote(key));
      items.reserve(value->children.size());
      for (JsonValue& child : value->children) items.push_back(read(child));
    }
    return items;
  }

  std::vector<Word> words(std::string_view key) {
    return list(key, [&](const JsonValue& item) {
      if (item.kind != ValueKind::string) require(item, ValueKind::string, "each of " + quote(key));
      return word_of(item);
    });
  }

  /// A type of a made-up shape stays among the extras, and has its JSON for a name.
  Word type(StringPool& pool) {
    const JsonValue* const type = object_.find("type");
    if (type == nullptr || type->kind == ValueKind::null) return {};
    if (type->kind == ValueKind::string && is_name(type->text)) return word("type");
    std::string spelling;
    std::size_t depth = 0;
    const JsonValue* part = type;
    for (; part->kind == ValueKind::object && part->children.size() == 1; ++depth) {
      if (!is_name(part->children[0].key)) break;
      part = part->children.data();
      spelling.append(part->key).append("<");
    }
    if (part->kind == ValueKind::string && is_name(part->text))
      return {pool.keep(spelling.append(part->text).append(depth, '>')), take("type")->span};
    return {pool.keep(squeeze_json_tree(*type)), type->span};
  }

  Literal literal() {
    const JsonValue* const value = object_.find("value");
    if (value == nullptr || value->kind == ValueKind::null || value->kind >= ValueKind::array)
      return {};
    const JsonValue taken = *take("value");
    return {taken.kind, word_of(taken)};
  }

  Extras rest() {
    object_.children.shrink_to_fit();
    return std::move(object_.children);
  }

  [[noreturn]] void missing(std::string_view key) const {
    throw WrongShape{{object_.span.begin, object_.span.begin + 1},
                     fmt::format("{} needs the key {}", what_, quote(key))};
  }

 private:
  /// Null and an empty list mean what a missing key does, so they are left for printing.
  std::optional<JsonValue> take(std::string_view key) {
    auto& all = object_.children;
    const auto found =
        std::find_if(all.begin(), all.end(), [&](const JsonValue& m) { return m.key == key; });
    if (found == all.end() || found->kind == ValueKind::null ||
        (found->kind == ValueKind::array && found->children.empty()))
      return std::nullopt;
    JsonValue value = std::move(*found);
    all.erase(found);
    return value;
  }

  JsonValue& object_;
  std::string_view what_;
};

class Reader {
 public:
  explicit Reader(Parsed& parsed) : program_(parsed.program), diagnostics_(parsed.diagnostics) {}

  /// Reads each instruction as soon as it ends, so that the tree never holds more than one.
  bool harvest(std::span<const JsonValue> around, JsonValue& value) {
    const auto is_list = [](const JsonValue& list, std::string_view key) {
      return list.kind == ValueKind::array && list.key == key;
    };
    if (around.size() != 4 || !is_list(around[1], "functions") || !is_list(around[3], "instrs"))
      return false;
    Instructions& list = harvested_[around[3].span.begin];
    list.items.push_back(read_item(value, list.faults));
    return true;
  }

  void read(JsonValue& root) {
    Members members(root, "a Bril program");
    const JsonValue* const functions = root.find("functions");
    if (functions == nullptr) members.missing("functions");
    require(*functions, ValueKind::array, "'functions'");
    program_.imports = members.list("imports", read_import);
    program_.structs = members.list("structs", [&](JsonValue& v) { return read_struct(v); });
    program_.functions = members.list("functions", [&](JsonValue& v) { return read_function(v); });
    program_.extras = members.rest();
  }

 private:
  /// The faults wait with the items, since a list counts only if no later one has its key.
  struct Instructions {
    std::vector<Item> items;
    Diagnostics faults;
  };

  static Import read_import(JsonValue& value) {
    const auto read_name = [](JsonValue& entry) {
      Members name(entry, "an imported function");
      return ImportedName{name.required_word("name"), name.word("alias"), name.rest()};
    };
    Members members(value, "an import");
    return {members.required_word("path"), members.list("functions", read_name), members.rest()};
  }

  std::vector<Field> read_fields(Members& owner, std::string_view key, std::string_view what) {
    return owner.list(key, [&](JsonValue& value) {
      Members members(value, what);
      Field field{members.required_word("name"), members.type(program_.strings), members.rest()};
      if (!field.type) members.missing("type");
      return field;
    });
  }

  Struct read_struct(JsonValue& value) {
    Members members(value, "a struct");
    return {members.required_word("name"), read_fields(members, "mbrs", "a member"),
            members.rest()};
  }

  Function read_function(JsonValue& value) {
    Members members(value, "a function");
    return {.name = members.required_word("name"),
            .span = value.span,
            .parameters = read_fields(members, "args", "a parameter"),
            .type = members.type(program_.strings),
            .items = take_items(value),
            .extras = members.rest()};
  }

  std::vector<Item> take_items(JsonValue& function) {
    const JsonValue* const list = function.find("instrs");
    if (list == nullptr || list->kind == ValueKind::null) return {};
    if (list->kind != ValueKind::array) require(*list, ValueKind::array, "'instrs'");
    auto entry = harvested_.extract(list->span.begin);
    if (entry.empty()) return {};
    function.children.erase(function.children.begin() + (list - function.children.data()));
    diagnostics_.add_all(entry.mapped().faults.all());
    return std::move(entry.mapped().items);
  }

  Item read_item(JsonValue& value, Diagnostics& faults) {
    Item item{value.span};
    try {
      Members members(value, "an instruction");
      item.op = members.word("op");
      if (!item.op) item.label = members.word("label");
      if (!item.label) read_operation(members, item);
      item.extras = members.rest();
    } catch (const WrongShape& fault) {
      faults.error("syntax", fault.span, "{}", fault.message);
      item.span = fault.span;
      item.is_broken = true;
    }
    return item;
  }

  void read_operation(Members& members, Item& item) {
    item.dest = members.word("dest");
    item.type = members.type(program_.strings);
    item.labels = members.words("labels");
    item.funcs = members.words("funcs");
    item.args = members.words("args");
    if (!item.op) members.missing("op");
    if (item.op.text == "const" && item.dest) item.value = members.literal();
  }

  Program& program_;
  Diagnostics& diagnostics_;
  std::unordered_map<Offset, Instructions> harvested_;  // by where the list starts
};

}  // namespace

Parsed parse_json(std::string_view text) {
  Parsed parsed;
  parsed.program.form = Form::json;
  try {
    Reader reader(parsed);
    const Harvest harvest = std::bind_front(&Reader::harvest, &reader);
    if (auto root = parse_json_tree(text, parsed.program.strings, parsed.diagnostics, harvest))
      reader.read(*root);
  } catch (const WrongShape& fault) {
    parsed.program = {};
    parsed.diagnostics.error("syntax", fault.span, "{}", fault.message);
  }
  return parsed;
}

}  // namespace graph::bril
