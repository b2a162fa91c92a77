// The man page and the completion, as installed under another name.
#include "packaging/maker.h"

namespace graph::test {

struct Installed : Maker {
  Installed() { output_of(make("install PREFIX=$PWD/.usr PROGRAM=ir-graph")); }

  [[nodiscard]] Strings commands() const {
    Strings names = lines_of(
        output_of("graph --help | sed -n '/^Commands/,/^$/p' | awk '/^    / { print $1 }'"));
    BOOST_TEST(names.size() >= 14U);
    return names;
  }

  /// Sorted, one a line.
  [[nodiscard]] std::string options_of(const std::string& command) const {
    return output_of("graph " + command +
                     " --help | grep -oE '^ {2,10}(-[a-zA-Z], *)?--[a-z-]+' | "
                     "grep -oE -- '-[a-zA-Z-]+' | LC_ALL=C sort");
  }

  /// What the completion offers for the last of the words, sorted.
  [[nodiscard]] std::string offers(const std::string& words) const {
    return output_of(load + "; COMP_WORDS=(ir-graph " + words + R"()
      COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
      $(complete -p ir-graph | cut -d' ' -f3) .usr/bin/ir-graph "${COMP_WORDS[-1]}"
      printf '%s\n' "${COMPREPLY[@]}" | LC_ALL=C sort)");
  }

  /// The arguments that result when keys are typed into an interactive bash.
  [[nodiscard]] std::string typed(const std::string& keys) const {
    put(".keys", load + "\nir-graph() { printf '<%s>' \"$@\"; }\nir-graph " + keys + "\n");
    return output_of("HISTFILE= INPUTRC=/dev/null setsid -w bash --norc -i <.keys");
  }

  std::string load = ". .usr/share/bash-completion/completions/ir-graph";
};

BOOST_FIXTURE_TEST_SUITE(manual, Installed)

BOOST_AUTO_TEST_CASE(the_man_page_has_all_that_help_has) {
  const std::string file = " .usr/share/man/man1/ir-graph.1";
  BOOST_TEST(output_of("mandoc -T lint -W warning" + file) == "");
  const std::string page =
      output_of("mandoc -T ascii -O width=200" + file + " | sed 's/.\\x08//g'");
  for (const std::string& command : commands()) {
    BOOST_TEST(contains(page, "ir-graph " + command + " [OPTIONS]"), command);
    for (const std::string& option : lines_of(options_of(command)))
      BOOST_TEST(contains(page, " " + option), option);
  }
  for (const std::string part :
       {"IR-GRAPH(1)", "| ir-graph passes -", "--labels full|names|none", "2 a usage error",
        "For dom\n       --post Post-dominators", "is standard output.  Not with --directory."})
    BOOST_TEST(contains(page, part), part);
  BOOST_TEST(contains(page, lines_of(output_of("graph --version")).at(0)));
}

BOOST_AUTO_TEST_CASE(completion_offers_each_commands_options) {
  for (const std::string& command : commands()) {
    BOOST_TEST(contains(offers("''"), command + "\n"), command);
    BOOST_TEST(offers(command + " -") == options_of(command));
  }
  BOOST_TEST(offers("a.ll -") == options_of("cfg"));
  BOOST_TEST(offers("-j 2 dom -") == options_of("dom"));
  BOOST_TEST(offers("-f dom -") == options_of("cfg"));
}

BOOST_AUTO_TEST_CASE(completion_offers_values) {
  BOOST_TEST(offers("--labels ''") == "full\nnames\nnone\n");
  BOOST_TEST(offers("dom a.ll -T m") == "markdown\nmermaid\n");
  BOOST_TEST(offers("check --from ''") == "bril\ngimple\nllvm\nmir\nts\n");
  BOOST_TEST(offers("passes --at ''") == "last\n");
  put("a b.ll", trivial_function("sort") + trivial_function("sum") + trivial_function("main"));
  BOOST_TEST(offers(R"('a\ b.ll' -f s)") == "sort\nsum\n");
}

BOOST_AUTO_TEST_CASE(completion_works_at_the_prompt) {
  output_of("touch 'my file.ll' 'out file' 'diamond shape.ll'; mkdir 'out folder'");
  BOOST_TEST(typed("conv\t--t\tj\tm\t") == "<convert><--to><json><my file.ll>");
  BOOST_TEST(typed("my\\ f\t--labels=na\t--format=s\t") ==
             "<my file.ll><--labels=names><--format=svg>");
  BOOST_TEST(typed("list 'my f\t") == "<list><my file.ll>");
  BOOST_TEST(typed("dia\t-d o\t") == "<diamond shape.ll><-d><out folder/>");
  BOOST_TEST(typed("--output=m\t") == "<--output=my file.ll>");
  BOOST_TEST(typed("di\t") == "<di>");  // a command and a file
  BOOST_TEST(typed("find m\t m\t") == "<find><m><my file.ll>");
  BOOST_TEST(typed("run --pro\tm\t--pro\t") == "<run><--profile><my file.ll><--pro>");
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace graph::test
