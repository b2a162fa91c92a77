#pragma once

#include <string_view>

#include "bril/item_sink.h"
#include "bril/program.h"

namespace graph::bril {

/// What the grammar's actions call. An empty span stands for a part that is left out.
class Builder {
 public:
  /// The items go to `sink` if there is one, and otherwise stay in the program.
  Builder(std::string_view text, Parsed& parsed, ItemSink* sink)
      : text_(text), program_(parsed.program), diagnostics_(parsed.diagnostics), sink_(sink) {}

  [[nodiscard]] std::string_view text() const { return text_; }
  [[nodiscard]] Diagnostics& diagnostics() const { return diagnostics_; }

  void begin_function(Span name);
  void add_parameter(Span name, Span type);
  void end_parameters(Span list) { function().parameter_list = list; }
  void set_result(Span type) { function().type = type_at(type); }
  void break_header() { function().has_broken_header = true; }
  void end_function(Span whole);

  /// Ends the function that the parser has given up on, if there is one.
  void end_broken_function();

  void add_label(Span whole, Span name);
  void set_destination(Span name, Span type);
  void set_opcode(Span name) { item_.op = name_at(name); }
  void add_variable(Span name) { add_name(item_.args, name); }
  void add_callee(Span name) { item_.funcs.push_back(name_at(name)); }
  void add_target(Span name) { add_name(item_.labels, name); }
  void add_literal(ValueKind, Span);
  void add_instruction(Span whole);

  /// Keeps the opcode, the destination and the labels, so that the graph keeps its edges.
  void add_broken(Span whole);

  void begin_struct(Span name) { program_.structs.push_back({name_at(name)}); }
  void add_member(Span name, Span type);
  void end_struct(Span whole) { program_.structs.back().span = whole; }
  void end_import(Span whole) { program_.imports.back().span = whole; }
  void begin_import(Span path);
  void add_imported(Span name, Span alias);

 private:
  Function& function() { return program_.functions.back(); }
  [[nodiscard]] Word name_at(Span) const;
  void add_name(std::vector<Word>&, Span) const;
  void add_item(Item&&);
  Word type_at(Span);
  std::string_view spell_literal(ValueKind, Span);
  void take_keyword_as_value();
  void reject(Span, std::string_view message);

  std::string_view text_;
  Program& program_;
  Diagnostics& diagnostics_;
  ItemSink* sink_;
  Item item_;
  std::vector<Item> items_;  // This serves every function in turn, and so seldom grows.
  bool is_in_function_ = false;
};

}  // namespace graph::bril
