// What graph claims about seeded random Bril programs, beside what they do when they are run.
#include <bit>
#include <map>
#include <random>

#include "rows.h"
#include "sandbox.h"

namespace graph::test {
namespace {

/// Writes a program that ends, and whose only fault is that it frees nothing.
///
/// A variable's first letter gives its type. Each `p` points to at least two integers, and each `q`
/// to two such pointers. Each label prints its line number, which traces the path of control, and
/// @sink prints the line number of its call and a value.
class RunnableBril {
 public:
  explicit RunnableBril(unsigned seed) : random_(seed) {
    add("@source: int {\nsecret: int = const SECRET;\nret secret;\n}");
    add("@sink(line: int, value: int) {\nprint line value;\n}");
    for (const std::string type : {"int", "ptr<int>"}) add_callee(type);
    add("@main {\nidepth: int = const 2;\ni0: int = const 5;");
    add_constants();
    add_allocation("p0");
    add_allocation("p1");
    add_table("q0");
    add_body(14);
    add("print bend;\n}");
  }

  [[nodiscard]] std::string with_secret(int secret) const {
    return std::string(text_).replace(text_.find("SECRET"), 6, std::to_string(secret));
  }

 private:
  std::size_t below(std::size_t limit) { return random_() % limit; }
  std::string one_of(const Strings& choices) { return choices[below(choices.size())]; }
  [[nodiscard]] std::size_t next_line() const { return lines_ + 1; }

  /// In the pattern, `$i` stands for any variable of that type, and likewise for the other types.
  void add(std::string pattern) {
    for (auto at = pattern.find('$'); at != std::string::npos; at = pattern.find('$')) {
      const char type = pattern[at + 1];
      pattern.replace(at, 2, type + std::to_string(below(type == 'i' ? 3 : 2)));
    }
    text_ += pattern + "\n";
    lines_ += 1 + occurrences(pattern, "\n");
  }

  void add_label(const std::string& name) {
    add(fmt::format(".{}:\nihere: int = const {};\nprint ihere;", name, next_line()));
  }

  void add_constants() {
    add("izero: int = const 0;\nione: int = const 1;\nitwo: int = const 2;\nithree: int = const "
        "3;");
    add("i1: int = const 7;\ni2: int = const -2;\nb0: bool = const true;\nb1: bool = const false;");
    add("f0: float = const 0.1;\nf1: float = const -3;\nc0: char = const 'a';\nc1: char = const "
        "'z';");
    add("bend: bool = const true;");
  }

  void add_allocation(const std::string& name) {
    add("pnew: ptr<int> = alloc ithree;\nstore pnew izero;");
    for (const std::string offset : {"ione", "itwo"})
      add("pat: ptr<int> = ptradd pnew " + offset + ";\nstore pat " + offset + ";");
    add(name + ": ptr<int> = " + one_of({"id pnew;", "ptradd pnew ione;"}));
  }

  void add_table(const std::string& name) {
    const std::string type = ": ptr<ptr<int>> = ";
    add(name + type + "alloc itwo;\nstore " + name + " $p;");
    add("qat" + type + "ptradd " + name + " ione;\nstore qat $p;\nq1" + type + "id " + name + ";");
  }

  void add_callee(const std::string& type) {
    add(fmt::format(
        "@get_{}(idepth: int, i0: int, p0: ptr<int>, p1: ptr<int>, q0: ptr<ptr<int>>): {} {{",
        type.substr(0, 3), type));
    add_constants();
    add("q1: ptr<ptr<int>> = id q0;");
    add_body(5);
    add(type == "int" ? "ret $i;\n}" : "ret $p;\n}");
  }

  void add_body(int length) {
    for (int i = 0; i < length; ++i) add_statement(2);
    add_sink();
  }

  void add_sink() {
    add(one_of({"iout: int = id $i;", "iout: int = id $i;", "iout: int = load $p;",
                "iout: int = load $p;", "iout: int = float2bits $f;"}));
    add(fmt::format("iline: int = const {};\ncall @sink iline iout;", next_line() + 1));
  }

  /// Makes `iindex` 0 or 1, perhaps from data.
  void add_index() {
    if (below(4) != 0) return add("iindex: int = id " + one_of({"izero;", "ione;"}));
    add("iindex: int = id $i;\nihalf: int = div iindex itwo;\nihalf: int = mul ihalf itwo;\n"
        "iindex: int = sub iindex ihalf;\niindex: int = mul iindex iindex;");
  }

  void add_arithmetic() {
    const std::string relation = one_of({"eq", "lt", "gt", "le", "ge"});
    const std::string op = one_of({"add", "sub", "mul"});
    add(one_of({"$i: int = " + op + " $i $i;", "$i: int = " + op + " $i $i;", "$i: int = id $i;",
                "$i: int = const " + one_of({"0;", "-7;", "9223372036854775807;"}),
                "$i: int = div $i ithree;", "$b: bool = " + relation + " $i $i;",
                "$b: bool = " + one_of({"and $b $b;", "or $b $b;", "not $b;"}),
                "$f: float = f" + one_of({op, "div"}) + " $f $f;", "$f: float = bits2float $i;",
                "$i: int = float2bits $f;", "$b: bool = f" + relation + " $f $f;",
                "$b: bool = c" + relation + " $c $c;", "$i: int = char2int $c;",
                "icode: int = const 107;\n$c: char = int2char icode;"}));
  }

  void add_memory_access() {
    add_index();
    const std::string cell = "pat: ptr<int> = ptradd $p iindex;\n";
    const std::string slot = "qat: ptr<ptr<int>> = ptradd $q iindex;\n";
    add(one_of({cell + "store pat $i;", cell + "$i: int = load pat;", "store $p $i;",
                "$i: int = load $p;", slot + "store qat $p;", slot + "$p: ptr<int> = load qat;",
                "$p: ptr<int> = id $p;"}));
  }

  void add_call(const std::string& id) {
    add(fmt::format("bgo: bool = gt idepth izero;\nbr bgo .call{0} .skip{0};", id));
    add_label("call" + id);
    add("iless: int = sub idepth ione;");
    add(one_of({"$i: int = call @get_int", "$p: ptr<int> = call @get_ptr"}) +
        " iless $i $p $p $q;");
    add_label("skip" + id);
  }

  // NOLINTBEGIN(misc-no-recursion): statements nest at most two deep.
  void add_branches(const std::string& id, int depth) {
    add(fmt::format("br $b .yes{0} .no{0};", id));
    for (const std::string arm : {"yes", "no"}) {
      add_label(arm + id);
      add_statement(depth - 1);
      add_label("end" + arm + id);
      add(fmt::format("set ishadow{0} $i;\nset pshadow{0} $p;\njmp .join{0};", id));
    }
    add(".join" + id + ":");
    for (std::size_t count = below(3); count > 0; --count)
      add(one_of({"$i: int = phi $i $i", "$p: ptr<int> = phi $p $p"}) +
          fmt::format(" .endyes{0} .endno{0};", id));
    if (below(3) == 0) add(fmt::format("ishadow{0}: int = get;\n$i: int = id ishadow{0};", id));
    if (below(4) == 0)
      add(fmt::format("pshadow{0}: ptr<int> = get;\n$p: ptr<int> = id pshadow{0};", id));
  }

  void add_loop(const std::string& id, int depth) {
    add(fmt::format("icount{}: int = const 2;", id));
    add_label("loop" + id);
    for (int i = 0; i < 3; ++i) add_statement(depth - 1);
    add(
        fmt::format("icount{0}: int = sub icount{0} ione;\nbgo: bool = gt icount{0} izero;\n"
                    "br bgo .loop{0} .done{0};",
                    id));
    add_label("done" + id);
  }

  /// A failed guard restores the variables, but not the memory.
  void add_speculation(const std::string& id) {
    add("speculate;");
    add_arithmetic();
    if (below(2) == 0) add_memory_access();
    add(fmt::format("$i: int = id $i;\nguard $b .after{};\ncommit;", id));
    add_label("kept" + id);
    add_label("after" + id);
  }

  void add_statement(int depth) {
    const std::string id = std::to_string(next_line());
    const std::size_t choice = below(depth > 0 ? 24 : 20);
    if (choice < 5) return add_arithmetic();
    if (choice < 11) return add_memory_access();
    if (choice < 14) return add_sink();
    if (choice < 16)
      return add(one_of({"$i: int = call @source;", "inew: int = call @source;\nstore $p inew;"}));
    if (choice < 18) return add_call(id);
    if (choice == 18) return below(3) == 0 ? add_table("q0") : add_allocation(one_of({"p0", "p1"}));
    if (choice == 19) return below(2) == 0 ? add_speculation(id) : add_arithmetic();
    return choice < 23 ? add_branches(id, depth) : add_loop(id, depth);
  }

  // NOLINTEND(misc-no-recursion)

  std::mt19937 random_;
  std::string text_;
  std::size_t lines_ = 0;
};

/// Code that prints a variable and then what it is claimed to be, with floats as their bits.
std::string probe_of(const std::string& claim) {
  const std::string name = claim.substr(0, claim.find('='));
  const std::string value = claim.substr(name.size() + 1);
  if (name[0] == 'f')
    return fmt::format(
        "bits: int = float2bits {};\nwanted: int = const {};\nprint bits wanted wanted;\n", name,
        std::bit_cast<std::int64_t>(std::strtod(value.c_str(), nullptr)));
  const std::string type = name[0] == 'b' ? "bool" : name[0] == 'c' ? "char" : "int";
  return fmt::format("want_{0}: {0} = const {1};\nprint {2} want_{0} want_{0};\n", type, value,
                     name);
}

/// The program, with the claims about each labelled block's entry probed right after the label.
std::string with_probes(const std::string& program, const std::string& table) {
  std::map<std::string, std::string> probes;
  for (const Strings& row : cells_of_rows(table))
    for (std::string claim : items_of_cell(row[2])) {
      if (claim.ends_with('?')) claim.pop_back();
      if (contains(claim, "=")) probes["." + row[1] + ":"] += probe_of(claim);
    }
  std::string probed;
  for (const std::string& line : lines_of(program)) probed += line + "\n" + probes[line];
  return probed;
}

/// The lines of the sinks that print other values in two runs, before their paths part.
std::set<std::string> sinks_that_differ(const std::vector<Strings>& a,
                                        const std::vector<Strings>& b) {
  std::set<std::string> lines;
  for (std::size_t i = 0; i < std::min(a.size(), b.size()) && a[i][0] == b[i][0]; ++i)
    if (a[i] != b[i]) lines.insert(a[i][0]);
  return lines;
}

}  // namespace

struct BrilWitness : Sandbox {
  [[nodiscard]] std::vector<Strings> printed_by(const std::string& program) const {
    put("run.bril", program);
    const Outcome outcome = run("graph run run.bril");
    BOOST_REQUIRE_MESSAGE(outcome.out.ends_with("\ntrue\n"), outcome.err);
    return cells_of_rows(outcome.out);
  }

  /// The lines of the sinks that a flow ends in.
  [[nodiscard]] std::set<std::string> reported_sinks(const std::string& program) const {
    put("in.bril", program);
    const Outcome outcome = run("graph taint --json --source source --sink sink in.bril");
    BOOST_TEST(outcome.status == (outcome.out.empty() ? 0 : 1), outcome.err);
    std::set<std::string> lines;
    for (const std::string& flow : lines_of(outcome.out))
      lines.insert(std::to_string(std::stoi(flow.substr(flow.rfind("\"line\":") + 7))));
    return lines;
  }
};

BOOST_FIXTURE_TEST_SUITE(against_run, BrilWitness)

BOOST_AUTO_TEST_CASE(a_claimed_constant_is_the_value_at_run_time) {
  constexpr unsigned seeds = 100;
  unsigned probed_seeds = 0;
  std::set<std::string> values;
  for (unsigned seed = 0; seed < seeds; ++seed) {
    const std::string program = RunnableBril(seed).with_secret(1);
    put("in.bril", program);
    const std::string table = output_of("graph flow constants --no-header in.bril");
    std::size_t probes = 0;
    for (const Strings& row : printed_by(with_probes(program, table))) {
      if (row.size() != 3) continue;
      if (row[0] != row[1]) BOOST_ERROR("seed " << seed << ": " << row[0] << " is not " << row[1]);
      values.insert(row[0]);
      ++probes;
    }
    probed_seeds += probes > 0 ? 1 : 0;
  }
  BOOST_TEST(probed_seeds > seeds * 3 / 4);
  BOOST_TEST(values.size() > 200U);
}

BOOST_AUTO_TEST_CASE(a_sink_that_the_source_changes_is_reported) {
  constexpr unsigned seeds = 250;
  unsigned with_flows = 0;
  unsigned with_clean_sinks = 0;
  for (unsigned seed = 0; seed < seeds; ++seed) {
    const RunnableBril program(seed);
    const std::string text = program.with_secret(1000);
    const std::set<std::string> reported = reported_sinks(text);
    const std::set<std::string> changed =
        sinks_that_differ(printed_by(text), printed_by(program.with_secret(1007)));
    for (const std::string& line : changed)
      BOOST_CHECK_MESSAGE(reported.contains(line), "seed " << seed << " misses line " << line
                                                           << " of\n"
                                                           << text);
    with_flows += changed.empty() ? 0 : 1;
    with_clean_sinks += reported.size() < occurrences(text, "call @sink") ? 1 : 0;
  }
  BOOST_TEST(with_flows > seeds / 3);
  BOOST_TEST(with_clean_sinks > seeds / 2);
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace graph::test
