#pragma once

#include <map>
#include <set>
#include <string_view>
#include <vector>

#include "gimple/cleaning.h"
#include "gimple/dump.h"
#include "support/tokens.h"

namespace graph::gimple {

[[nodiscard]] std::vector<Token> scan(std::string_view text);

/// What the grammar's actions call.
class Builder {
 public:
  explicit Builder(std::string_view text) : text_(text) {}

  [[nodiscard]] Dump finish();

  void add_header(Span line);
  void add_successor_line(Span line);
  void begin_body(Span brace);
  void end_body(Offset end);
  void declare(Span line);
  void reject(Span found);
  void reject_indented_body(Span brace);

  void begin_block(Span heading);
  void add_predecessor(Span edge);
  void begin_successors() { block().listed.emplace(); }
  void add_successor(Span edge);

  void add_statement(Span line);
  void add_statement(Opcode, Span line);
  void add_debug() { block().ends_in_debug = true; }
  void add_jump(EdgeKind, Span line);
  void add_condition(Span line, Span if_true, Span if_false);
  void add_case(Span value, Span label);
  void add_asm(Span lines);

 private:
  struct Header {
    std::string_view name;
    std::string_view symbol;
    Span source;
    std::uint32_t uid;
    std::optional<std::size_t> body = {};  // among the dump's
  };

  BasicBlock& block() { return body_->blocks.back(); }
  std::string_view clean(Span);
  [[nodiscard]] Span line_before(Offset) const;
  [[nodiscard]] Header* header_for(std::string_view name_part);
  void read_parameters(std::string_view list, Span signature);
  [[nodiscard]] Variable read_variable(std::string_view declaration, Span source);
  void add_variable(const Variable&);
  void append(Statement);
  [[nodiscard]] bool starts_unnumbered_block(Opcode);
  void number_labelled_blocks();
  void adopt_uids();
  void adopt_successor_lines();

  std::string_view text_;
  Dump dump_;
  std::vector<Header> headers_;
  Header* header_ = nullptr;  // of the body
  std::optional<Body> body_;
  // Clearing a hash table would take as long for each function as for the largest so far.
  std::map<BlockNumber, std::vector<Edge>> successor_lines_;
  std::map<std::string_view, BlockNumber> label_numbers_;  // as jumps tell them, before GCC 8
  std::set<std::uint32_t> local_uids_;
  std::vector<Uid> uids_;  // of the text that was cleaned last
  bool has_uids_ = false;
  bool has_old_heading_ = false;  // the latest block has
  bool lacks_cfg_ = false;
};

}  // namespace graph::gimple
