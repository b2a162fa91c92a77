#pragma once

#include <string_view>
#include <unordered_map>

#include "ast/builder.h"
#include "ast/reading.h"
#include "mir/edges.h"
#include "mir/spills.h"

namespace graph::mir {

/// What the grammar's actions call. It collects the parts of a line in a Statement, and adds that
/// to the AST through the shared FunctionBuilder.
class Builder {
 public:
  Builder(std::string_view text, Reading&);

  // Functions and blocks (builder.cpp)
  void name_in_yaml(Span line);
  void begin_frame_objects(Span key);
  void frame_object(Span id);
  void spill_slot() { draft_.spills.declare_slot(draft_.object); }
  void note_default_value() { draft_.form = Form::full_yaml; }
  void begin_body(Span line);
  void begin_dump(Span header);
  void end_code(Span last);
  void cut_short(Span place);
  void finish_function();
  void begin_block(Span line);
  void successor(Span block, Span weight);
  void note_successor_list() { exits().has_list = true; }
  void live_in(Span register_name);
  void live_ins(Span line);
  void begin_bundle(Span brace);
  void end_bundle(Span brace);
  void reject(Span found, bool is_line_end, const std::string& expected);

  // Instructions (builder_instructions.cpp)
  void flag_as_definition() { is_definition_ = true; }
  void flag_as_undefined() { is_undefined_ = true; }
  void result(Span register_name);
  void opcode(Span word) {
    statement_.opcode = text(word);
    statement_.opcode_end = word.end;
  }
  void instruction_flag(Span word);
  void register_operand(Span register_name);
  void block_operand(Span);
  void symbol_operand(Span);
  void stack_operand(Span object) { statement_.stack_objects.push_back(object); }
  void number_operand(Span);
  void word_operand(Span);
  void access_word(Span);
  void access_object(Span object) { access_.object = object; }
  void memory_access(Span);
  void instruction(Span);
  void broken_line(Span line_end);

 private:
  /// What is known of the function at hand, beyond what is in the AST already.
  struct Draft {
    Form form = Form::yaml;
    bool has_begun = false;
    bool may_have_spills = true;
    std::string_view object_prefix;
    std::string object;  // the latest on the stack
    Span bundle;         // its opening brace, while one is open
    IdVector<BlockId, BlockExits> exits;
    Spills spills;
    Semantics semantics;
  };

  [[nodiscard]] std::string_view text(Span span) const { return slice(module_.text, span); }
  [[nodiscard]] Mention mention_of_register(Span token) const;
  void include(Span);
  BlockExits& exits();
  void require_block(Span place);
  void add_remark(std::string_view);
  void assign_roles();
  void add_to_function(Span, bool is_broken);
  void add_semantics();
  [[nodiscard]] std::uint8_t classes_of_statement() const;
  [[nodiscard]] OpcodeId opcode_id(std::string_view);
  void add_to_module(Function);

  Module& module_;
  Diagnostics& diagnostics_;
  FunctionBuilder to_;
  Draft draft_;
  std::unordered_map<std::string_view, OpcodeId> opcodes_;

  // These are of the line at hand.
  Statement statement_;
  MemoryAccess access_;
  bool is_definition_ = false;
  bool is_undefined_ = false;
};

}  // namespace graph::mir
