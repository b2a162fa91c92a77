#include "bril/text/print.h"

#include <algorithm>

#include "bril/spelling.h"
#include "support/failure.h"
#include "support/source.h"
#include "support/text.h"

namespace graph::bril {
namespace {

class Printer {
 public:
  explicit Printer(bool moves_spans) : moves_spans_(moves_spans) {}

  Printed take() { return std::move(printed_); }

  void print(Program& program) {
    print_all(program.imports);
    print_all(program.structs);
    print_all(program.functions);
  }

  void print(Item& item) {
    place(item.span, [&] {
      item.label ? put(".", item.label) : print_instruction(item);
      put(item.label ? ":" : ";");
    });
  }

 private:
  void put(std::string_view text) { printed_.text += text; }

  template <class Print>
  void place(Span& span, Print print_it) {
    const auto begin = static_cast<Offset>(printed_.text.size());
    print_it();
    if (printed_.text.size() > max_source_bytes)
      throw Failure(fmt::format("as Bril text, the program is over the limit of {} GB",
                                max_source_bytes / 1'000'000'000));
    if (!moves_spans_) return;
    const Span now = {begin, static_cast<Offset>(printed_.text.size())};
    printed_.origins.push_back({now, std::exchange(span, now)});
  }

  template <class Declaration>
  void print_all(std::vector<Declaration>& declarations) {
    for (Declaration& declaration : declarations) {
      place(declaration.span, [&] { print(declaration); });
      put("\n");
    }
  }

  void put(std::string_view sigil, Word& word) {
    place(word.span, [&] {
      put(sigil);
      const auto is_plain = [](char c) { return c >= ' ' && c <= '~'; };
      std::all_of(word.text.begin(), word.text.end(), is_plain) ? put(word.text)
                                                                : put(printable(word.text));
    });
  }

  void put_all(std::string_view sigil, std::vector<Word>& words) {
    for (Word& word : words) {
      put(" ");
      put(sigil, word);
    }
  }

  void put_type(Word& type) {
    if (!type) return;
    put(": ");
    put("", type);
  }

  void put_typed(Word& name, Word& type) {
    put("", name);
    put_type(type);
  }

  void print_instruction(Item& item) {
    if (item.dest) {
      put_typed(item.dest, item.type);
      put(" = ");
    }
    item.op ? put("", item.op) : put("?");
    if (item.value.word) {
      put(" ");
      place(item.value.word.span, [&] { print(item.value); });
    }
    put_all("@", item.funcs);
    put_all("", item.args);
    put_all(".", item.labels);
  }

  void print(const Literal& value) {
    const std::string_view text = value.word.text;
    if (value.kind != ValueKind::string) return put(text);
    put("'" + (is_one_character(text) ? escape_character(text) : printable(text)) + "'");
  }

  void print(Function& function) {
    put("@", function.name);
    for (Field& parameter : function.parameters) {
      put(&parameter == function.parameters.data() ? "(" : ", ");
      put_typed(parameter.name, parameter.type);
    }
    if (!function.parameters.empty()) put(")");
    put_type(function.type);
    put(" {\n");
    for (Item& item : function.items) {
      if (!item.label) put("  ");
      print(item);
      put("\n");
    }
    put("}");
  }

  void print(Struct& type) {
    put("struct ");
    put("", type.name);
    put(" = {\n");
    for (Field& member : type.members) {
      put("  ");
      put_typed(member.name, member.type);
      put(";\n");
    }
    put("}");
  }

  void print(Import& import) {
    put("from \"");
    put("", import.path);
    put("\" import");
    for (ImportedName& function : import.functions) {
      put(&function == import.functions.data() ? " " : ", ");
      put("@", function.name);
      if (!function.alias) continue;
      put(" as ");
      put("@", function.alias);
    }
    put(";");
  }

  bool moves_spans_;
  Printed printed_;
};

}  // namespace

Printed print_text(Program& program) {
  Printer printer(true);
  printer.print(program);
  return printer.take();
}

std::string text_of(Program& program) {
  Printer printer(false);
  printer.print(program);
  return printer.take().text;
}

std::string text_of(const Item& item) {
  Item copy = item;  // The printer takes nothing that is const.
  Printer printer(false);
  printer.print(copy);
  return printer.take().text;
}

}  // namespace graph::bril
