// An interrupted or failed write leaves each file either as it was or whole.
#include <boost/test/data/test_case.hpp>
#include <csignal>

#include "sandbox.h"

namespace graph::test {

struct Scribe : Sandbox {
  Scribe() {
    put("a.ll", "define void @f() {\n" + repeat("  fence acquire\n", 200) + "  ret void\n}\n");
    put("a.log", "*** IR Dump After A on f ***\n" + get("a.ll"));
    put("a.bril", "@main {\n  n: int = const 1;\n" + repeat("  print n;\n", 200) + "}\n");
  }

  /// Runs graph, and sends it a signal once a shell command succeeds. Returns the status. In the
  /// background, bash has its children ignore SIGINT unless it controls them as jobs.
  [[nodiscard]] int interrupt(const std::string& arguments, const std::string& is_ready,
                              int signal) const {
    return run(fmt::format(R"(ulimit -c 0; set -m; graph {} & set +m
        for ((i = 0; i < 3000; ++i)); do {} && break; sleep .01; done
        ((i < 3000)) || {{ kill -KILL $!; exit 99; }}
        kill -{} $!; wait $!)",
                           arguments, is_ready, signal))
        .status;
  }

  /// Puts a script in the place of Graphviz.
  void stand_in_for_dot(const std::string& script) const {
    put("../bin/dot", "#!/bin/sh\n" + script + "\n");
    output_of("chmod +x ../bin/dot");
  }

  static constexpr const char* has_draft = "[ -s out/.graph-*.tmp ]";
};

BOOST_FIXTURE_TEST_SUITE(whole_results, Scribe)

// With a pipe that nothing writes to as its last input, graph waits in the middle of its output.
BOOST_DATA_TEST_CASE(a_signal_leaves_the_old_file_and_no_draft,
                     (std::vector{SIGINT, SIGTERM, SIGHUP, SIGQUIT, SIGPIPE, SIGXCPU}), signal) {
  put("out/old", "old");
  output_of("mkfifo never; ln -s out/old link");
  for (const std::string arguments :
       {"a.ll never -o out/old", "a.ll never -o link", "a.ll never -o out/new.html",
        "passes a.log never -o out/new.html"}) {
    BOOST_TEST(interrupt(arguments, has_draft, signal) == 128 + signal, arguments);
    BOOST_TEST(files("out") == Strings{"old"});
    BOOST_TEST(get("out/old") == "old");
  }
}

BOOST_AUTO_TEST_CASE(sigkill_leaves_only_a_hidden_draft) {
  put("out/old", "old");
  output_of("mkfifo never; ln -s out/old link");
  BOOST_TEST(interrupt("a.ll never -o link", has_draft, SIGKILL) == 128 + SIGKILL);
  BOOST_TEST(output_of("ls out; cat out/old") == "old\nold");
}

// This is the signal for a mapped input that shrinks.
BOOST_AUTO_TEST_CASE(a_lost_input_leaves_no_draft) {
  output_of("mkfifo never; mkdir out");
  BOOST_TEST(interrupt("a.ll never -o out/new", has_draft, SIGBUS) == 2);
  BOOST_TEST(files("out").empty());
}

BOOST_AUTO_TEST_CASE(an_ignored_signal_stays_ignored) {
  output_of(fmt::format(R"(mkdir out; mkfifo late; trap '' HUP; graph a.ll late -o out/all.dot &
      for ((i = 0; i < 3000; ++i)); do {} && break; sleep .01; done
      kill -HUP $!; timeout 30 cp a.ll late; wait $!)",
                        has_draft));
  BOOST_TEST(occurrences(get("out/all.dot"), "digraph") == 2U);
}

BOOST_AUTO_TEST_CASE(a_signal_amid_many_files_leaves_only_whole_ones) {
  std::string text;
  for (int i = 0; i < 20'000; ++i) text += trivial_function("f" + std::to_string(i));
  put("many.ll", text);
  output_of("mkfifo never");
  for (int round = 0; round < 5; ++round) {
    const std::string out = "out" + std::to_string(round);
    BOOST_TEST(interrupt("-j 4 many.ll never -d " + out, "[ -e " + out + "/many/f9.dot ]",
                         SIGTERM) == 128 + SIGTERM);
    for (const std::string& name : files(out))
      BOOST_TEST(
          (name.ends_with(".dot") && get(std::filesystem::path(out) / name).ends_with("}\n")),
          name);
  }
}

BOOST_AUTO_TEST_CASE(a_signal_ends_graphviz_too) {
  stand_in_for_dot("printf half; echo $$ >pid; exec sleep 100");
  // The reader of this pipe sees its end only when no process is left that holds it.
  const std::string call = "mkfifo held; mkdir out; graph a.ll -o out/f.png 3>held & graph=$!\n";
  output_of(call + R"(timeout 30 cat held &
      for ((i = 0; i < 3000; ++i)); do [ -s pid ] && break; sleep .01; done
      kill $graph; wait $! || { kill $(cat pid); false; }; )" +
            "[ -s pid ]");
  BOOST_TEST(files("out").empty());
}

BOOST_AUTO_TEST_CASE(half_a_picture_from_graphviz_is_dropped) {
  stand_in_for_dot("printf half; kill -KILL $$");
  expect_refusal("graph a.ll -T pdf -d out", 2, "'dot' was ended by signal 9");
  BOOST_TEST(files("out").empty());
}

// Graphviz itself does not notice when only the last of its output is lost.
BOOST_DATA_TEST_CASE(a_picture_that_almost_fits_is_dropped, (Strings{"png", "pdf"}), format) {
  const std::string call = "graph $ROOT/examples/collatz.ll -f main -T " + format;
  output_of(call + " -o whole");
  expect_refusal(fmt::format("ulimit -f {}; {} -d out", (get("whole").size() - 100) / 1024, call),
                 2, "cannot write 'out/main." + format + "': File too large");
  BOOST_TEST(files("out").empty());
}

BOOST_DATA_TEST_CASE(a_full_disk_leaves_the_old_file,
                     (Strings{"a.ll", "a.ll -T svg", "a.ll -T html", "passes a.log -T html",
                              "diff a.ll a.ll -f f", "convert a.bril",
                              "insert --before print --code 'nop;' a.bril",
                              "param --var n --as m a.bril"}),
                     command) {
  put("out/old", "old");
  output_of("ln -s old out/link; ln -s new out/dangling");
  for (const std::string name : {"old", "new", "link", "dangling"})
    expect_refusal(fmt::format("ulimit -f 1; graph {} -o out/{}", command, name), 2,
                   "cannot write 'out/" + name + "': File too large");
  BOOST_TEST(files("out") == (Strings{"dangling", "link", "old"}));
  BOOST_TEST(get("out/old") == "old");
}

BOOST_AUTO_TEST_CASE(a_page_in_a_folder_is_whole_or_absent) {
  expect_refusal("ulimit -f 20; graph a.ll -T html -d out", 2, "cannot write 'out/a.html'");
  BOOST_TEST(files("out").empty());
}

BOOST_AUTO_TEST_CASE(links_stay_links) {
  put("far/old", "old");
  output_of("chmod 640 far/old; mkdir near; ln -s ../far/old near/first; ln -s near/first second");
  output_of("ln -s far/new dangling; graph a.ll -o second && graph a.ll -o dangling");
  BOOST_TEST(output_of("stat -c %F second near/first dangling | uniq; stat -c %a far/old") ==
             "symbolic link\n640\n");
  BOOST_TEST(get("far/old").starts_with("digraph"));
  BOOST_TEST(get("far/new") == get("far/old"));
  expect_refusal("ln -s circle circle; graph a.ll -o circle", 2, "Too many levels");
}

BOOST_AUTO_TEST_CASE(a_file_that_the_shell_has_open_is_written_in_place) {
  BOOST_TEST(output_of("graph a.ll -o /dev/stdout").starts_with("digraph"));
  BOOST_TEST(output_of("exec 3>f 4<f; graph a.ll -o /dev/fd/3; head -c 7 <&4") == "digraph");
  BOOST_TEST(output_of("graph a.ll -o >(cat) | cat").starts_with("digraph"));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace graph::test
