#include "mir/read.h"

#include <algorithm>

#include "mir/builder.h"
#include "mir/tokens.h"
#include "support/foreign_text.h"
#include "support/lines.h"

namespace graph::mir {
namespace {

/// Supplies the tokens that end the last line and the last function, where the text stops within
/// them.
std::vector<Token> completed(std::vector<Token> tokens, std::string_view text) {
  const Span end = Span::at(static_cast<Offset>(text.size()));
  const auto last = std::find_if(tokens.rbegin(), tokens.rend(), [](const Token& token) {
    return token.is(Tok::BODY, Tok::HEADER, Tok::END, Tok::CUT);
  });
  const int open = last == tokens.rend() ? Tok::END : last->kind;
  tokens.pop_back();
  if (open == Tok::BODY || open == Tok::HEADER)
    tokens.insert(tokens.end(),
                  {{Tok::NEWLINE, end}, {open == Tok::BODY ? Tok::END : Tok::CUT, end}});
  tokens.insert(tokens.end(), {{Tok::DOCUMENT, end}, {Tok::END_OF_FILE, end}});
  return tokens;
}

/// The first line that is not blank and is no comment of YAML's, or else the first line of a dump.
std::string_view first_line_of(std::string_view text) {
  while (!text.empty()) {
    const std::string_view line = trim(take_line(text).text);
    if (line.starts_with(dump_start) ||
        (!line.empty() && line[0] != '#' && !line.starts_with("*** IR ")))
      return line;
  }
  return {};
}

}  // namespace

// A list of properties follows the name, which may hold colons of its own.
std::string_view name_in_header(std::string_view line) {
  line.remove_prefix(dump_start.size());
  return line.substr(0, line.rfind(':'));
}

bool looks_like_mir(std::string_view text) {
  const std::string_view line = first_line_of(text);
  return line.starts_with(dump_start) || line.starts_with("--- |") ||
         ((line == "---" || line.starts_with("name:")) &&
          text.find("\nbody:") != std::string_view::npos);
}

Reading read(const Source& source, Parts parts) {
  const std::string_view text = source.text();
  if (auto message = diagnose_binary(text)) return {Module(parts), refusal(*message)};
  std::vector<Token> scanned = scan(text);
  if (scanned.size() == 1 && !first_line_of(text).empty())
    return {Module(parts),
            refusal("this is not machine IR, in which each function starts with 'name:' or with "
                    "'# Machine code for function'")};

  Reading reading{Module(parts), {}};
  TokenStream tokens(completed(std::move(scanned), text));
  Builder builder(text, reading);
  Parser(tokens, builder).parse();
  reading.diagnostics.sort();
  reading.note_on_doubts =
      "some blocks have no 'successors:', and only the target knows whether they fall through; to "
      "settle that, print the file again with 'llc -run-pass=none'";
  if (parts.has(Part::entities))
    reading.module.entities->omissions =
        "of machine IR only the code and the edges were compared, and not the frames, constants, "
        "jump tables, live-ins or probabilities";
  return reading;
}

}  // namespace graph::mir
