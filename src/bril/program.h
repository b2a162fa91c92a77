#pragma once

#include <cstdint>
#include <string_view>
#include <utility>
#include <vector>

#include "support/diagnostics.h"
#include "support/span.h"
#include "support/string_pool.h"
#include "support/text.h"

// A Bril program as it was written, right or wrong, with whatever its author made up. It points
// into its source text, which must outlive it.
namespace graph::bril {

/// A name without its sigil, or a type as text spells it; false where there is none.
struct Word {
  std::string_view text;
  Span span = {};

  explicit operator bool() const { return text.data() != nullptr; }
};

/// For a message: '@name', and '.name'.
[[nodiscard]] inline std::string quote_function(const Word& name) {
  return quote("@" + std::string(name.text));
}
[[nodiscard]] inline std::string quote_label(const Word& name) {
  return quote("." + std::string(name.text));
}

enum class ValueKind : std::uint8_t { null, boolean, integer, real, string, array, object };

struct JsonValue {
  ValueKind kind = ValueKind::null;
  std::string_view text = {};  // a string's characters, or how another scalar is spelt
  Span span = {};
  std::string_view key = {};  // in an object
  std::vector<JsonValue> children = {};

  [[nodiscard]] const JsonValue* find(std::string_view name) const {
    for (const JsonValue& child : children)
      if (child.key == name) return &child;
    return nullptr;
  }
};

/// The members of a JSON object that nothing else here holds: made-up keys, positions, empty lists.
using Extras = std::vector<JsonValue>;

/// A constant's value. Numbers are kept as text, so that none is rounded.
struct Literal {
  ValueKind kind = ValueKind::null;
  Word word = {};
};

/// An instruction, or else a label.
struct Item {
  Span span = {};
  Word label = {};
  Word op = {};
  Word dest = {};
  Word type = {};
  std::vector<Word> args = {};
  std::vector<Word> funcs = {};
  std::vector<Word> labels = {};
  Literal value = {};
  Extras extras = {};
  bool is_broken = false;  // it has a syntax error, so all but the span is a guess

  /// The first argument of `set` is no variable, but the shadow of one.
  [[nodiscard]] bool is_shadow(const Word& arg) const {
    return op.text == "set" && &arg == args.data();
  }
};

/// A parameter, or a member of a struct.
struct Field {
  Word name;
  Word type;
  Extras extras = {};
};

struct Function {
  Word name;
  Span span = {};
  std::vector<Field> parameters = {};
  Span parameter_list = {};  // in text, with its parentheses; empty, after the name, if it has none
  Word type = {};
  std::vector<Item> items = {};
  Extras extras = {};
  bool has_broken_header = false;
};

struct Struct {
  Word name;
  std::vector<Field> members = {};
  Extras extras = {};
  Span span = {};
};

struct ImportedName {
  Word name;
  Word alias = {};
  Extras extras = {};

  [[nodiscard]] const Word& local_name() const { return alias ? alias : name; }
};

struct Import {
  Word path;
  std::vector<ImportedName> functions = {};
  Extras extras = {};
  Span span = {};
};

enum class Form : std::uint8_t { text, json, typescript };

struct Program {
  Form form = Form::text;  // that it was read from
  std::vector<Import> imports;
  std::vector<Struct> structs;
  std::vector<Function> functions;
  Extras extras;
  StringPool strings;
};

struct Parsed {
  Program program;
  Diagnostics diagnostics;
};

/// Types, JSON values and TypeScript are walked recursively, so their nesting is limited.
inline constexpr std::size_t max_nesting = 1000;

}  // namespace graph::bril
