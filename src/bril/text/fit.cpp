#include "bril/text/fit.h"

#include <map>
#include <unordered_map>

#include "bril/claims.h"
#include "bril/spelling.h"
#include "support/text.h"

namespace graph::bril {
namespace {

using Visit = std::function<void(Word&, bool is_a_type)>;

void visit_words(Program& program, const Visit& visit) {
  const auto name = [&](Word& word) { visit(word, false); };
  const auto fields = [&](std::vector<Field>& all) {
    for (Field& field : all) {
      name(field.name);
      visit(field.type, true);
    }
  };
  for (Import& import : program.imports)
    for (ImportedName& function : import.functions)
      for (Word* word : {&function.name, &function.alias}) name(*word);
  for (Struct& type : program.structs) {
    name(type.name);
    fields(type.members);
  }
  for (Function& function : program.functions) {
    name(function.name);
    fields(function.parameters);
    visit(function.type, true);
    for (Item& item : function.items) {
      for (Word* word : {&item.label, &item.dest, &item.op}) name(*word);
      visit(item.type, true);
      for (auto* list : {&item.funcs, &item.args, &item.labels})
        std::for_each(list->begin(), list->end(), name);
    }
  }
}

std::string made_spellable(std::string_view text) {
  std::string name(text);
  for (char& c : name)
    if (!is_name(std::string{'_', c})) c = '_';
  return is_name(name) ? name : "_" + name;
}

class KeyCounter {
 public:
  void lose(std::string_view key, Span span) {
    ++lost_.try_emplace(key, Loss{span, 0}).first->second.count;
  }

  void lose(const Extras& extras) {
    constexpr std::array<std::string_view, 11> own_keys = {
        "args", "funcs", "labels",  "instrs",  "functions", "type",
        "dest", "mbrs",  "imports", "structs", "alias"};
    for (const JsonValue& extra : extras) {
      const bool is_empty = extra.kind == ValueKind::null ||
                            (extra.kind == ValueKind::array && extra.children.empty());
      if (!is_empty || std::find(own_keys.begin(), own_keys.end(), extra.key) == own_keys.end())
        lose(extra.key, extra.span);
    }
  }

  void lose(const std::vector<Field>& fields) {
    for (const Field& field : fields) lose(field.extras);
  }

  void fit(Item& item) {
    lose(item.extras);
    if (item.type && !item.dest) lose("type", item.type.span);
    if (item.value.kind == ValueKind::string && !is_one_character(item.value.word.text))
      lose("value", std::exchange(item.value, {}).word.span);
    if (!item.value.word) return;
    // As a whole number, zero would be read back without its sign.
    if (item.value.word.text == "-0")
      item.value.word.text = item.type.text == "float" ? "-0.0" : "0";
    drop("args", item.args);
    drop("funcs", item.funcs);
    drop("labels", item.labels);
  }

  void report(Diagnostics& diagnostics) const {
    for (const auto& [key, loss] : lost_)
      diagnostics.warning("lost-key", loss.first,
                          "text cannot hold the key {}, so it is left out{}", quote(key),
                          loss.count > 1 ? " in " + counted(loss.count, "place") : "");
  }

 private:
  struct Loss {
    Span first;
    std::size_t count;
  };

  void drop(std::string_view key, std::vector<Word>& words) {
    if (!words.empty()) lose(key, std::exchange(words, {})[0].span);
  }

  std::map<std::string_view, Loss> lost_;
};

}  // namespace

void fit_names_for_text(Program& program, Diagnostics& diagnostics) {
  std::vector<Word*> unfit;
  visit_words(program, [&](Word& word, bool is_a_type) {
    if (word && !(is_a_type ? is_type(word.text) : is_name(word.text))) unfit.push_back(&word);
  });
  for (const Import& import : program.imports)
    if (import.path.text.find('"') != std::string_view::npos ||
        printable(import.path.text) != import.path.text)
      diagnostics.error("unspellable-name", import.path.span, "text cannot spell this path");
  if (unfit.empty()) return;

  Claims claims;
  visit_words(program, [&](Word& word, bool) { claims[std::string(word.text)] = 1; });
  std::unordered_map<std::string_view, std::string_view> renamed;
  for (Word* word : unfit) {
    const auto [entry, is_new] = renamed.try_emplace(word->text);
    if (is_new) {
      const std::string name = claim(made_spellable(word->text), claims);
      entry->second = program.strings.keep(name);
      diagnostics.warning("unspellable-name", word->span, "text cannot spell {}, so it becomes {}",
                          quote(word->text), quote(name));
    }
    word->text = entry->second;
  }
}

void fit_keys_for_text(Program& program, Diagnostics& diagnostics) {
  KeyCounter counter;
  counter.lose(program.extras);
  for (const Import& import : program.imports) {
    counter.lose(import.extras);
    for (const ImportedName& function : import.functions) counter.lose(function.extras);
  }
  for (const Struct& type : program.structs) {
    counter.lose(type.extras);
    counter.lose(type.members);
  }
  for (Function& function : program.functions) {
    counter.lose(function.extras);
    counter.lose(function.parameters);
    for (Item& item : function.items) counter.fit(item);
  }
  counter.report(diagnostics);
}

}  // namespace graph::bril
