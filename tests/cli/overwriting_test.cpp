// Under default settings, no run loses a file of the user's.
#include <boost/test/data/test_case.hpp>

#include "sandbox.h"

namespace graph::test {

struct WithUserFiles : Sandbox {
  WithUserFiles() {
    put("a.ll", read_file("tests/llvm/grammar/diamond.ll"));
    put("none.ll", "declare void @f()\n");
    put("main.bril", "@main {\n  nop;\n}\n");
  }

  /// The command is refused, and leaves the file as it is.
  void expect_kept(const std::string& name, const std::string& command,
                   const std::string& message) const {
    const std::string before = get(name);
    expect_refusal(command, 2, message);
    BOOST_TEST(get(name) == before);
  }
};

BOOST_FIXTURE_TEST_SUITE(overwriting, WithUserFiles)

BOOST_DATA_TEST_CASE(a_chosen_name_replaces_only_own_output,
                     (Strings{"dot", "json", "mermaid", "markdown", "svg", "html", "png", "pdf"}),
                     format) {
  for (const std::string command : {"cfg", "dom --post", "calls"}) {
    const std::string draw = "graph " + command + " a.ll -d out -T " + format;
    output_of("rm -rf out; " + draw);
    for (const std::string labels : {"none", "names", "full"})
      output_of(draw + " --labels " + labels);
    const std::string name = "out/" + files("out").at(0);
    for (const std::string& text : {std::string("mine\n"), get(name) + "mine\nstartxref\n"}) {
      put(name, text);
      expect_kept(name, draw,
                  "'" + name +
                      "' was not written by graph; write elsewhere with -d DIR or -o FILE, or "
                      "replace it with --force");
    }
    output_of(draw + " --force && " + draw);
  }
}

BOOST_AUTO_TEST_CASE(files_of_the_same_format_are_not_own_output) {
  output_of(
      "graph convert main.bril -o main.json && graph -q a.ll && dot -Tpng main.dot >main.png");
  output_of("dot -Tsvg main.dot >main.svg && dot -Tpdf main.dot >main.pdf");
  put("main.dot", "digraph {\n  Node0 -> Node1\n}\n");
  put("main.md", "# Notes\n" + output_of("graph -T markdown -o - a.ll"));
  for (const std::string format : {"json", "png", "svg", "pdf", "dot"})
    expect_kept("main." + format, "graph main.bril -T " + format, "was not written by graph");
  expect_kept("main.md", "graph main.bril -T markdown", "was not written by graph");
}

BOOST_AUTO_TEST_CASE(the_output_of_an_earlier_release_is_own_output) {
  put("main.dot", R"(digraph {
  graph [nodesep=0.5,labelloc=t,fontname=Helvetica,label="main"]
  node [fontname=Courier,fontsize=10]
  edge [fontname=Helvetica,fontsize=9]
  Node0 [shape=record,label="{0:\l|br label %0\l}"]
  Node0 -> Node0 [label=0,xlabel="back",penwidth=2];
}
)");
  output_of("graph a.ll && sed -i 's/$/\\r/' main.dot && graph a.ll && graph a.ll >main.dot");
  output_of("sed 's/ret /ret  /; s/br i1/br i1  /; s/icmp [a-z]*/icmp ule/' a.ll >b.ll");
  BOOST_TEST(run("graph diff a.ll b.ll -d . ; graph diff a.ll b.ll -d .").status == 1);
}

BOOST_AUTO_TEST_CASE(all_files_in_the_way_are_named_and_none_is_written) {
  put("b.ll", trivial_function("f") + trivial_function("README") + trivial_function("NEWS"));
  put("README.md", "mine");
  output_of("ln -s README.md NEWS.md");
  expect_kept("README.md", "graph -T markdown b.ll",
              "'README.md' was not written by graph, 'NEWS.md' is a symbolic link; ");
  BOOST_TEST(run("test -e f.md").status == 1);
}

BOOST_AUTO_TEST_CASE(a_read_only_file_stays) {
  output_of("graph --labels none a.ll && cp main.dot out.json && chmod 444 main.dot out.json");
  expect_kept("main.dot", "graph a.ll", "'main.dot' is read-only");
  expect_kept("main.dot", "graph a.ll -o main.dot", "'main.dot' is read-only");
  expect_kept("out.json", "graph convert main.bril -o out.json", "'out.json' is read-only");
  output_of("graph a.ll --force && graph convert main.bril -o out.json --force");
  BOOST_TEST(contains(get("main.dot"), "fontname"));
}

BOOST_AUTO_TEST_CASE(a_forgotten_name_costs_no_input) {
  const std::string hint = "is the output's name missing after -o?";
  for (const std::string name :
       {"p.ll", "P.LL", "p.bc", "p.c", "p.rs", "p.ts", "p.bril", "p.gimple", "p.c.015t.cfg"}) {
    put(name, "anything");
    expect_kept(name, "graph -o " + name + " a.ll", hint);
  }
  expect_refusal("graph calls -o new.ll a.ll --force", 2, "'new.ll' is a name for code");
  output_of("graph convert main.bril -o p.json && cp a.ll p.txt");
  output_of("llvm-as a.ll -o p && cp p.json q.json");
  put("p.log", repeat("building\n", 10'000) + "*** IR Dump At Start ***\n" + get("a.ll"));
  for (const std::string name : {"p.json", "p.txt", "p.log", "p"})
    expect_kept(name, "graph -o " + name + " a.ll", hint);
  expect_kept("p.txt", "graph convert -o p.txt main.bril", hint);
  expect_kept("p.json", "graph convert -o p.json q.json", hint);
  output_of("graph convert main.bril -o p.json");
  expect_kept("p.ts", "graph convert -o p.ts main.bril", hint);
  output_of("cp main.bril p.bril");
  expect_kept("p.bril", "graph convert -o p.bril main.bril", hint);
}

BOOST_AUTO_TEST_CASE(any_other_file_that_is_named_is_replaced) {
  for (const std::string name : {"out.json", "out.md", "out.txt", "out"}) {
    put(name, "{\"older\": 1}");
    output_of("graph a.ll -o " + name + " && graph a.ll -o " + name);
    BOOST_TEST(contains(get(name), "main"));
  }
}

BOOST_AUTO_TEST_CASE(an_edit_in_place_loses_no_prose) {
  put("notes.bril", "My program:\n```bril\n" + get("main.bril") + "```\n");
  expect_kept("notes.bril", "graph insert --before nop --code 'nop;' notes.bril -o notes.bril",
              "would lose some of it");
}

BOOST_AUTO_TEST_CASE(a_pipe_that_gives_nothing_is_an_error) {
  output_of("graph a.ll -o g.svg");
  const std::string picture = get("g.svg");
  for (const std::string command :
       {"- -o g.svg", "- -T html -d out", "check -", "list -", "calls -", "convert -", "run -",
        "check /dev/stdin", "--from gimple -"}) {
    const Outcome outcome = run(": | graph " + command);
    BOOST_TEST(outcome.status == 1, command);
    BOOST_TEST(outcome.out == "");
    BOOST_TEST(contains(outcome.err, "the input is empty"));
  }
  expect_refusal(": | graph diff a.ll -", 2, "the input is empty");
  BOOST_TEST(get("g.svg") == picture);
  BOOST_TEST(run("test -e out").status == 1);
}

BOOST_AUTO_TEST_CASE(a_picture_of_nothing_says_why) {
  put("a.log", "*** IR Dump At Start ***\n");
  for (const auto& [command, reason] : std::vector<std::pair<std::string, std::string>>{
           {"none.ll", "no function is defined in none.ll"},
           {"calls none.ll", "no function is defined in none.ll"},
           {"passes --at last a.log", "no dump in a.log holds a whole function"},
           {"diff a.ll a.ll", "no differences between a.ll and a.ll"}}) {
    output_of("for x in svg html png pdf; do graph " + command + " -o g.$x || exit; done");
    BOOST_TEST((get("g.svg").starts_with("<svg") && contains(get("g.svg"), reason)));
    BOOST_TEST(contains(get("g.html"), reason));
    BOOST_TEST(get("g.png").substr(1, 3) == "PNG");
    BOOST_TEST(get("g.pdf").starts_with("%PDF"));
    BOOST_TEST(contains(output_of("rm -rf out; graph " + command + " -T html -d out && cat out/*"),
                        reason));
  }
}

BOOST_AUTO_TEST_CASE(diff_names_the_pictures_that_an_earlier_run_left) {
  output_of("sed 's/icmp [a-z]*/icmp ule/' a.ll >b.ll");
  BOOST_TEST(run("graph diff a.ll b.ll -d d").err == "wrote d/main.diff.dot\n");
  BOOST_TEST(lines_of(run("graph diff a.ll a.ll -d d").err).back() ==
             "wrote nothing; d/main.diff.dot is left from an earlier run, and may be out of date");
  BOOST_TEST(run("graph diff a.ll b.ll -d d").err == "wrote d/main.diff.dot\n");
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace graph::test
