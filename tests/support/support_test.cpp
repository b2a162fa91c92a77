#include <chrono>
#include <mutex>
#include <numeric>
#include <set>

#include <atomic>
#include <thread>
#include "helpers.h"

#include "support/byte_search.h"
#include "support/demangle.h"
#include "support/failure.h"
#include "support/nearest.h"
#include "support/parallel.h"
#include "support/prefix_index.h"
#include "support/text.h"

namespace graph::test {

BOOST_AUTO_TEST_SUITE(support)

BOOST_AUTO_TEST_CASE(unsafe_bytes_are_spelt_out) {
  BOOST_TEST(printable("caf\xC3\xA9 \xF0\x9F\x98\x80") == "caf\xC3\xA9 \xF0\x9F\x98\x80");
  BOOST_TEST(printable("\x1B[2J\n") == R"(\1B[2J\0A)");
  BOOST_TEST(printable("\xE9 \xC0\x80 \xED\xA0\x80 \xC2\x9B") == R"(\E9 \C0\80 \ED\A0\80 \C2\9B)");
  BOOST_TEST(printable("\xEF\xBF\xBF\xE2\x82") == R"(\EF\BF\BF\E2\82)");
}

BOOST_AUTO_TEST_CASE(an_index_finds_exactly_the_prefixes_of_a_text) {
  const Strings words = {"", "a", "ab", "ab", "abb", "abc", "abcd", "ac", "b", "ba", "c\xE9"};
  // Each bit of `subset` says whether one word is in the index.
  for (std::size_t subset = 0; subset < std::size_t{1} << words.size(); subset += 7) {
    PrefixIndex index;
    for (std::size_t i = 0; i < words.size(); ++i)
      if ((subset >> i & 1U) != 0) index.add(words[i], i);
    for (const std::string_view text : {"", "abcde", "abd", "ac", "bb", "c\xE9x", "d"}) {
      std::vector<std::size_t> found;
      index.find(text, found);
      std::sort(found.begin(), found.end());
      std::vector<std::size_t> expected;
      for (std::size_t i = 0; i < words.size(); ++i)
        if ((subset >> i & 1U) != 0 && text.starts_with(words[i])) expected.push_back(i);
      BOOST_TEST_REQUIRE(found == expected);
    }
  }
}

BOOST_AUTO_TEST_CASE(a_byte_is_found_at_every_place_of_every_length) {
  const auto is_pair = [](auto c, auto before) { return (c == 'b') & (before == 'a'); };
  for (std::size_t size = 2; size < 70; ++size) {
    BOOST_TEST(find_byte(std::string(size, 'b'), is_pair) == size);
    BOOST_TEST(!holds_byte(std::string(size, 'b'), is_pair));
    for (std::size_t place = 1; place < size; ++place) {
      std::string text(size, 'b');
      text[place - 1] = 'a';
      BOOST_TEST(find_byte(text, is_pair) == place);
      BOOST_TEST(holds_byte(text, is_pair));
    }
  }
}

BOOST_AUTO_TEST_CASE(edit_distances) {
  BOOST_TEST(edit_distance("dnoe", "done", 3) == 1U);
  BOOST_TEST(edit_distance("Done", "done", 3) == 0U);
  BOOST_TEST(edit_distance("kitten", "sitting", 3) == 3U);
  BOOST_TEST(edit_distance("kitten", "sitting", 1) == 2U);
  BOOST_TEST(edit_distance("", "ab", 5) == 2U);
}

BOOST_AUTO_TEST_CASE(lines_end_in_three_ways) {
  const Lines lines("a\r\nbc\rd\ne");
  BOOST_TEST(lines.position(4).line == 2U);
  BOOST_TEST(lines.position(4).column == 2U);
  BOOST_TEST(lines.position(9).line == 4U);
  BOOST_TEST(slice(lines.text(), lines.line_at(0)) == "a");
  BOOST_TEST(slice(lines.text(), lines.line_at(6)) == "d");
}

BOOST_AUTO_TEST_CASE(demangling) {
  BOOST_TEST(demangle("_ZNK2ns1T3getEi") == "ns::T::get(int) const");
  BOOST_TEST(demangle("\1__Z1fv") == "f()");
  BOOST_TEST(demangle("_ZN4core3fmt5write17h0123456789abcdefE") == "core::fmt::write");
  BOOST_TEST(demangle("_RNvCs1234_7mycrate3foo") == "mycrate::foo");
  BOOST_TEST(demangle("i") == "i");
  BOOST_TEST(demangle("_Zbroken") == "_Zbroken");
  BOOST_TEST(abbreviations("T::operator()(void (*)(int)) const").back() == "T::operator()");
  BOOST_TEST(abbreviations("<() as Termination>::report").back() == "<() as Termination>::report");
  BOOST_TEST(abbreviations("core::mem::swap::<u8>").back() == "core::mem::swap");
  const auto forms = abbreviations("A<int, int> ns::sum<A<int, int> >(int)");
  BOOST_TEST(Strings(forms.begin() + 1, forms.end()) ==
             (Strings{"ns::sum<A<int, int> >(int)", "ns::sum<A<int, int> >", "ns::sum"}));
}

BOOST_AUTO_TEST_CASE(a_name_that_doubles_at_each_step_is_cut_off) {
  std::string symbol = "_Z1f1AIiiE";
  for (const char step : std::string_view("0123456789ABCDEFGHIJKLMNOPQRSTUVWXY"))
    symbol += fmt::format("S_IS{0}_S{0}_E", step);
  const std::string name = demangle(symbol);
  BOOST_TEST(name.starts_with("f(A<int, int>, A<A<int, int>, A<int, int> >"));
  BOOST_TEST(name.size() < 5000U);
}

BOOST_AUTO_TEST_CASE(a_rust_name_with_billions_of_lifetimes_stays_mangled) {
  const std::string symbol = "_RNvMINvC1a1fFGzzzzzzzzz_EuEh1g";
  BOOST_TEST(demangle(symbol) == symbol);
  BOOST_TEST(demangle("_RNvCs1234_7mycrate7CFGnode") == "mycrate::CFGnode");
}

BOOST_AUTO_TEST_CASE(parallel_results_keep_their_order) {
  std::string expected;
  for (int i = 0; i < 500; ++i) expected += std::to_string(i);
  std::string all;
  parallel_in_order(
      500, 8, [](std::size_t i, std::string& out) { out += std::to_string(i); },
      [&](std::string_view text) { all += text; });
  BOOST_TEST(all == expected);
}

BOOST_AUTO_TEST_CASE(effects_keep_their_order_however_many_a_piece_has) {
  const auto run = [](unsigned threads) {
    std::string all;
    parallel_in_slots(200, threads, [&](std::size_t piece, OrderedSlot slot) {
      for (std::size_t step = 0; step < piece; ++step)
        slot.then([&all, piece, step] { all += fmt::format("{}.{} ", piece, step); });
      if (piece % 7 != 0) return;
      slot.wait();
      all += "direct ";
    });
    return all;
  };
  BOOST_TEST(run(1).starts_with("direct 1.0 2.0 2.1 3.0 "));
  BOOST_TEST(run(8) == run(1));
}

BOOST_AUTO_TEST_CASE(work_does_not_run_far_ahead_of_its_turn) {
  std::atomic<std::size_t> seen = 0;
  std::atomic<bool> ran_ahead = false;
  parallel_in_slots(5000, 4, [&](std::size_t piece, OrderedSlot slot) {
    if (piece > seen + 40) ran_ahead = true;
    for (int pause = 0; piece == 0 && pause < 1000; ++pause) std::this_thread::yield();
    slot.then([&] { ++seen; });
  });
  BOOST_TEST(seen == 5000U);
  BOOST_TEST(!ran_ahead);
}

BOOST_AUTO_TEST_CASE(an_inner_loop_gets_the_threads_that_the_outer_leaves) {
  std::mutex mutex;
  std::set<std::thread::id> threads;
  parallel_for(2, 6, [&](std::size_t outer) {
    parallel_for(outer * 200, 6, [&](std::size_t) {
      std::this_thread::sleep_for(std::chrono::milliseconds(1));
      const std::lock_guard lock(mutex);
      threads.insert(std::this_thread::get_id());
    });
  });
  BOOST_TEST(threads.size() > 2U);
  BOOST_TEST(threads.size() <= 6U);
}

BOOST_AUTO_TEST_CASE(a_failure_ends_the_lines_within_later_pieces) {
  const auto work = [](std::size_t piece, OrderedSlot slot) {
    parallel_in_slots(500, 8, [&](std::size_t step, OrderedSlot inner) {
      if (piece == 0 && step == 400) throw Failure("first");
      inner.then([slot] { slot.then([] {}); });
    });
  };
  BOOST_CHECK_THROW(parallel_in_slots(3, 8, work), Failure);
}

BOOST_AUTO_TEST_CASE(an_effect_that_fails_ends_the_line) {
  std::size_t seen = 0;
  const auto work = [&](std::size_t piece, OrderedSlot slot) {
    slot.then([&seen, piece] {
      if (piece >= 50) throw Failure(std::to_string(piece));
      ++seen;
    });
  };
  BOOST_CHECK_EXCEPTION(parallel_in_slots(500, 8, work), Failure,
                        [](const Failure& f) { return f.what() == std::string("50"); });
  BOOST_TEST(seen == 50U);
}

BOOST_AUTO_TEST_CASE(the_first_failure_ends_parallel_work) {
  std::size_t consumed = 0;
  const auto produce = [](std::size_t i, std::string&) {
    if (i >= 100) throw Failure(std::to_string(i));
  };
  BOOST_CHECK_EXCEPTION(parallel_in_order(500, 8, produce, [&](std::string_view) { ++consumed; }),
                        Failure, [](const Failure& f) { return f.what() == std::string("100"); });
  BOOST_TEST(consumed == 100U);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace graph::test
