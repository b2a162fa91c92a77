#include "llvm/verify/dialect.h"

#include <algorithm>
#include <array>

#include "llvm/syntax/scanner.h"
#include "llvm/types/operator.h"
#include "llvm/verify/context.h"
#include "llvm/words.h"
#include "support/parallel.h"
#include "support/take_while.h"

namespace graph::llvm {
namespace {

struct LateFlags {
  Opcode opcode;
  WordList flags;
  Releases releases;
};

/// The other flags in opcodes.h are as old as LLVM 14, or older.
constexpr auto late_flags = std::to_array<LateFlags>({
    {Opcode::or_, "disjoint", since(18)},
    {Opcode::zext, "nneg", since(18)},
    {Opcode::uitofp, "nneg", since(19)},
    {Opcode::trunc, "nsw nuw", since(19)},
    {Opcode::getelementptr, "nusw nuw", since(19)},
    {Opcode::icmp, "samesign", since(20)},
    {Opcode::fpext, GRAPH_FAST_MATH, since(20)},
    {Opcode::fptrunc, GRAPH_FAST_MATH, since(20)},
    {Opcode::uitofp, GRAPH_FAST_MATH, since(23)},
    {Opcode::sitofp, GRAPH_FAST_MATH, since(23)},
    {Opcode::addrspacecast, "nonnull", since(23)},
    {Opcode::load, "elementwise", since(23)},
    {Opcode::store, "elementwise", since(23)},
    {Opcode::atomicrmw, "fmax fmin", since(15)},
    {Opcode::atomicrmw, "uinc_wrap udec_wrap", since(16)},
    {Opcode::atomicrmw, "usub_cond usub_sat", since(20)},
    {Opcode::atomicrmw, "fmaximum fminimum", since(21)},
    {Opcode::atomicrmw, "fmaximumnum fminimumnum elementwise", since(23)},
});

/// A use of syntax that only some releases read.
struct Requirement {
  Releases releases;
  Span span;
  std::string_view format;  // of its name in a message, with {0} for `word` and {1} for `opcode`
  std::string_view word = {};
  Opcode opcode = Opcode::invalid;
  std::string_view advice = {};

  [[nodiscard]] std::string name() const {
    return word.empty() ? std::string(format)
                        : fmt::format(fmt::runtime(format), word, info(opcode).spelling);
  }
};

/// Collects the requirements of a function, or of all that stands outside functions.
class Survey {
 public:
  explicit Survey(const ParsedModule& parsed) : parsed_(&parsed) {}

  void add_function(FunctionId id) {
    const Function& function = parsed_->module.functions[id];
    const FunctionFacts& facts = parsed_->facts[id];
    std::span<const Word> words = facts.words;
    for (const Instruction& instruction : function.instructions) {
      const std::span<const Word> own = take_while(
          words, [&](const Word& word) { return word.span.begin < instruction.span.end; });
      if (instruction.is_broken) continue;
      add_opcode(function, instruction);
      for (const Word& word : own) add_word(word, opcode_of(instruction));
    }
    add_expressions(facts.composites, *function.operands, facts.words);
  }

  void add_module() {
    for (std::size_t index = 0; index < constructs.size(); ++index)
      add_construct(static_cast<Construct>(index));
    for (const Word& word : parsed_->words) add_word(word, Opcode::invalid);
    for (const Span group : parsed_->attribute_groups) add_attribute_group(group);
    add_expressions(parsed_->composites, parsed_->constants.operands, parsed_->words);
  }

  /// Keeps the first use of each form.
  void add(const Requirement& next) {
    if (next.releases == all_releases) return;
    const auto known =
        std::find_if(requirements.begin(), requirements.end(), [&](const auto& each) {
          return each.word == next.word && each.opcode == next.opcode && each.format == next.format;
        });
    if (known == requirements.end())
      requirements.push_back(next);
    else if (next.span.begin < known->span.begin)
      *known = next;
  }

  std::vector<Requirement> requirements;
  std::vector<Span> unknown_attributes;
  std::vector<std::pair<Span, Opcode>> course_spellings;

 private:
  [[nodiscard]] std::string_view text(Span span) const { return slice(parsed_->module.text, span); }
  [[nodiscard]] Span word_at(Offset start) const {
    return {start, end_of_name(parsed_->module.text, start)};
  }

  void add_construct(Construct construct) {
    const Span span = parsed_->first_use(construct);
    if (span.empty()) return;
    const ConstructInfo& row = constructs[static_cast<std::size_t>(construct)];
    const Span star = parsed_->first_use(Construct::typed_pointer);
    // LLVM 15 chooses between typed and opaque pointers by the first one in the text.
    if (construct == Construct::opaque_pointer && !star.empty() && star.begin < span.begin)
      add({since(16), span, "'ptr' after a typed pointer", "", Opcode::invalid, row.advice});
    else
      add({row.releases, span, row.name, "", Opcode::invalid, row.advice});
  }

  void add_opcode(const Function& function, const Instruction& instruction) {
    const OpcodeInfo& opcode = info(opcode_of(instruction));
    if (opcode.releases == all_releases && opcode.course_spelling.empty()) return;
    const Span word = word_at(start_of_opcode(parsed_->module.text, function, instruction));
    add({opcode.releases, word, "the instruction '{0}'", opcode.spelling});
    if (text(word) == opcode.course_spelling) course_spellings.emplace_back(word, opcode.opcode);
  }

  void add_flag(Span span, Opcode opcode) {
    for (const LateFlags& row : late_flags)
      if (row.opcode == opcode && contains(row.flags, text(span)))
        add({row.releases, span, "'{1} {0}'", text(span), opcode});
  }

  void add_attribute(Span span) {
    const std::string_view word = text(span);
    const WordInfo found = look_up(word);
    if (found.word_class == WordClass::unknown) return unknown_attributes.push_back(span);
    add({found.releases, span, "'{0}'", word});
    const auto has_argument = [&] {
      const std::string_view all = parsed_->module.text;
      return all.substr(skip_trivia(all, span.end)).starts_with('(');
    };
    if ((word == "byval" || word == "sret" || word == "inalloca") && !has_argument())
      add({until(12), span, "'{0}' with no type", word, Opcode::invalid,
           "add the type in parentheses"});
    if (word == "uwtable" && has_argument()) add({since(15), span, "'{0}' with an argument", word});
  }

  void add_word(const Word& word, Opcode opcode) {
    if (word.kind == WordKind::flag) add_flag(word.span, opcode);
    if (word.kind == WordKind::attribute || word.kind == WordKind::linkage)
      add_attribute(word.span);
  }

  /// The parser only skims a group. Its words are attributes, but for those in parentheses.
  void add_attribute_group(Span group) {
    std::size_t depth = 0;
    for (const Token& token : tokenize(parsed_->module.text, group)) {
      if (token.kind == Tok::OPEN_PAREN) ++depth;
      if (token.kind == Tok::CLOSE_PAREN && depth > 0) --depth;
      if (token.kind == Tok::WORD && depth == 0) add_attribute(token.span);
    }
  }

  void add_expressions(std::span<const Composite> composites,
                       const IdVector<OperandId, Operand>& operands, std::span<const Word> words) {
    for (const Composite& composite : composites) {
      if (composite.kind != CompositeKind::expression) continue;
      const Span span = operands[composite.operand].mention.span;
      const OpcodeInfo& opcode = info(composite.opcode);
      add({opcode.as_constant, word_at(span.begin), "'{0}' as a constant expression",
           opcode.spelling, Opcode::invalid, "compute the value with an instruction"});
      for (const Word& word : words_within(words, composite.flags)) {
        if (contains(opcode.flags, text(word.span)) || contains(opcode.predicates, text(word.span)))
          add_flag(word.span, composite.opcode);
        else if (class_of(text(word.span)) != WordClass::unknown)
          add({no_release, word.span, "'{1} {0}'", text(word.span), composite.opcode});
      }
    }
  }

  const ParsedModule* parsed_;
};

std::string describe_lack(const Requirement& requirement, unsigned release) {
  const std::string reader = release == Releases::later
                                 ? "LLVM after " + std::to_string(Releases::newest)
                                 : describe(only(release));
  const std::string advice =
      requirement.advice.empty() ? "" : fmt::format("; {}", requirement.advice);
  if (!requirement.releases)
    return fmt::format("LLVM does not read {}{}", requirement.name(), advice);
  if (release > requirement.releases.last())
    return fmt::format("{} no longer reads {}{}", reader, requirement.name(), advice);
  return fmt::format("{} does not read {} ({} do){}", reader, requirement.name(),
                     describe(requirement.releases), advice);
}

void require_release(std::span<const Requirement> requirements, Dialect& dialect) {
  for (const Requirement& requirement : requirements)
    if (!requirement.releases.includes(dialect.in_question))
      dialect.faults
          .error("release-syntax", requirement.span, "{}",
                 describe_lack(requirement, dialect.in_question.first()))
          .concerns_all_functions = true;
}

/// Syntax that contradicts what came before it narrows nothing, so some release is always left.
void narrow_releases(std::span<const Requirement> requirements, Dialect& dialect) {
  for (const Requirement& next : requirements) {
    if (const Releases left = dialect.in_question & next.releases) {
      dialect.in_question = left;
      continue;
    }
    const auto other = std::find_if(
        requirements.begin(), requirements.end(),
        [&](const auto& each) { return each.releases && !(each.releases & next.releases); });
    if (!next.releases) {
      dialect.faults.error("release-syntax", next.span, "{}", describe_lack(next, Releases::later));
    } else if (dialect.faults.all().empty() && other != requirements.end()) {
      dialect.faults
          .warning("mixed-releases", next.span,
                   "no release reads this file: only {} read {}, and only {} read {}",
                   describe(next.releases), next.name(), describe(other->releases), other->name())
          .add_note(other->span, "the other is here");
    }
  }
}

}  // namespace

Dialect find_dialect(const ParsedModule& parsed, unsigned threads) {
  std::vector<Survey> surveys(1 + parsed.module.functions.size(), Survey(parsed));
  parallel_for(surveys.size(), threads, [&](std::size_t index) {
    if (index == 0)
      surveys[0].add_module();
    else
      surveys[index].add_function(id_at<FunctionId>(index - 1));
  });

  Dialect dialect{parsed.wanted_releases, {}, {}, {}};
  Survey all(parsed);
  for (const Survey& survey : surveys) {
    for (const Requirement& requirement : survey.requirements) all.add(requirement);
    for (const Span word : survey.unknown_attributes) dialect.unknown_attributes.push_back(word);
    for (const auto& word : survey.course_spellings) dialect.course_spellings.push_back(word);
  }
  std::stable_sort(all.requirements.begin(), all.requirements.end(),
                   [](const auto& a, const auto& b) { return a.span.begin < b.span.begin; });
  if (parsed.wanted_releases == all_releases)
    narrow_releases(all.requirements, dialect);
  else
    require_release(all.requirements, dialect);
  return dialect;
}

}  // namespace graph::llvm
