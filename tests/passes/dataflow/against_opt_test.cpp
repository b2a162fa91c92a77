// Folded constants, offsets and frontiers beside those of the installed opt.
#include <boost/test/data/test_case.hpp>
#include <random>

#include "rows.h"
#include "sandbox.h"

namespace graph::test {
namespace {

/// A module in which each function returns `%r`, and has no inputs.
struct Exercises {
  void add(const std::string& type, const std::string& body) {
    text +=
        fmt::format("define {0} @f{1}() {{\n  {2}\n  ret {0} %r\n}}\n", type, bodies.size(), body);
    bodies.push_back(body);
  }

  /// Floats are compared by their bits. A NaN becomes poison, since graph claims neither.
  void add_float(const std::string& type, const std::string& instruction) {
    const std::string bits = type == "float" ? "i32" : "i64";
    add(bits, fmt::format("%x = {0}\n  %nan = fcmp uno {1} %x, %x\n  %b = bitcast {1} %x to {2}\n"
                          "  %r = select i1 %nan, {2} poison, {2} %b",
                          instruction, type, bits));
  }

  std::string text;
  Strings bodies;
};

Strings words_of_list(const std::string& text) { return cells_of_rows(text)[0]; }

Strings edge_integers(int width) {
  if (width == 1) return {"0", "1"};
  const std::int64_t most = INT64_MAX >> (64 - width);
  return {"0",
          "1",
          "-1",
          "-7",
          std::to_string(width - 1),
          std::to_string(width),
          std::to_string(most),
          std::to_string(-most - 1)};
}

/// Each is exact as a `float` too. The last are 0.1f, the least and the greatest, and infinity.
Strings edge_floats() {
  return words_of_list(
      "0.0 -0.0 3.0 -2.5 -0.5 128.0 4294967296.0 0x43E0000000000000 0xC3E0000000000000 "
      "0x3FB99999A0000000 0x36A0000000000000 0x47EFFFFFE0000000 0x7FF0000000000000");
}

void add_integer_pair(Exercises& all, const std::string& type, const std::string& a,
                      const std::string& b) {
  // With one bit, -1 divided by -1 overflows, and opt is free to make a number of that.
  const std::string with_sign = type == "i1" ? "" : " sdiv srem";
  for (const std::string& op :
       words_of_list("add sub mul udiv urem and or xor shl lshr ashr" + with_sign))
    all.add(type, fmt::format("%r = {} {} {}, {}", op, type, a, b));
  for (const std::string& relation : words_of_list("eq ne slt sle sgt sge ult ule ugt uge"))
    all.add("i1", fmt::format("%r = icmp {} {} {}, {}", relation, type, a, b));
  for (const std::string& name : words_of_list("smin smax umin umax"))
    all.add(type, fmt::format("%r = call {0} @llvm.{1}.{0}({0} {2}, {0} {3})", type, name, a, b));
}

void add_integer_casts(Exercises& all, int width, const std::string& value) {
  const auto cast = [&](const std::string& op, const std::string& to) {
    return fmt::format("{} i{} {} to {}", op, width, value, to);
  };
  for (const std::string op : {"sext", "zext"})
    if (width < 64) all.add("i64", "%r = " + cast(op, "i64"));
  if (width > 5) all.add("i5", "%r = " + cast("trunc", "i5"));
  for (const std::string op : {"sitofp", "uitofp"})
    for (const std::string to : {"float", "double"}) all.add_float(to, cast(op, to));
}

Exercises integer_exercises(int width) {
  Exercises all;
  const std::string type = fmt::format("i{}", width);
  for (const std::string& name : words_of_list("smin smax umin umax"))
    all.text += fmt::format("declare {0} @llvm.{1}.{0}({0}, {0})\n", type, name);
  for (const std::string& a : edge_integers(width)) {
    add_integer_casts(all, width, a);
    for (const std::string& b : edge_integers(width)) add_integer_pair(all, type, a, b);
  }
  return all;
}

void add_float_casts(Exercises& all, const std::string& type, const std::string& value) {
  const std::string other = type == "float" ? "double" : "float";
  all.add_float(type, fmt::format("fneg {} {}", type, value));
  all.add_float(other, fmt::format("{} {} {} to {}", type == "float" ? "fpext" : "fptrunc", type,
                                   value, other));
  for (const std::string op : {"fptosi", "fptoui"})
    for (const std::string to : {"i8", "i32", "i64"})
      all.add(to, fmt::format("%r = {} {} {} to {}", op, type, value, to));
}

Exercises float_exercises(const std::string& type) {
  Exercises all;
  const Strings relations =
      words_of_list("false oeq ogt oge olt ole one ord ueq ugt uge ult ule une uno true");
  for (const std::string& a : edge_floats()) {
    add_float_casts(all, type, a);
    for (const std::string& b : edge_floats()) {
      for (const std::string op : {"fadd", "fsub", "fmul", "fdiv", "frem"})
        all.add_float(type, fmt::format("{} {} {}, {}", op, type, a, b));
      for (const std::string& relation : relations)
        all.add("i1", fmt::format("%r = fcmp {} {} {}, {}", relation, type, a, b));
    }
  }
  return all;
}

/// Each struct is made of plain types and of earlier structs. A function yields the offset of one
/// field in the second element of an array of them.
Exercises offset_exercises(const std::string& layout) {
  Exercises all{"target datalayout = \"" + layout + "\"\n", {}};
  Strings types = words_of_list("i1 i8 i16 i24 i32 i64 i128 half float double x86_fp80 fp128 i8*");
  types.insert(types.end(),
               {"<3 x i8>", "<2 x float>", "<3 x i32>", "<8 x i32>", "i8 addrspace(1)*"});
  const std::size_t plain = types.size();
  std::mt19937 random(1);
  for (int number = 0; number < 100; ++number) {
    Strings fields(1 + random() % 4);
    std::string body;
    for (std::string& field : fields) {
      field = types[random() % (random() % 4 == 0 ? types.size() : plain)];
      if (random() % 4 == 0) field = fmt::format("[{} x {}]", 1 + random() % 3, field);
      body += (body.empty() ? "" : ", ") + field;
    }
    const std::string name = types.emplace_back(fmt::format("%s{}", number));
    all.text +=
        name + (random() % 5 == 0 ? " = type <{" + body + "}>\n" : " = type {" + body + "}\n");
    for (std::size_t i = 0; i < fields.size(); ++i)
      all.add("i32", fmt::format("%p = getelementptr {0}, {0}* null, i32 1, i32 {1}\n"
                                 "  %r = ptrtoint {2}* %p to i32",
                                 name, i, fields[i]));
  }
  return all;
}

/// "function block member" for each member of each frontier that opt prints.
std::set<std::string> frontiers_in_listing(const std::string& listing) {
  std::set<std::string> members;
  std::string function;
  for (const Strings& row : cells_of_rows(listing)) {
    if (row.at(0) == "DominanceFrontier") function = row.back();
    for (std::size_t i = 5; i < row.size(); ++i)
      members.insert(function + " " + row[3].substr(1) + " " + row[i].substr(1));
  }
  return members;
}

}  // namespace

struct OptBeside : Sandbox {
  /// What each function returns once opt has folded it.
  [[nodiscard]] Strings results_of_opt(const Exercises& all) const {
    put("in.ll", all.text);
    Strings results =
        lines_of(output_of("opt -S -passes=instsimplify in.ll | awk '$1 == \"ret\" { print $3 }'"));
    BOOST_REQUIRE(results.size() == all.bodies.size());
    return results;
  }

  void compare_folding(const Exercises& all) const {
    const Strings theirs = results_of_opt(all);
    const std::vector<Strings> rows =
        cells_of_rows(output_of("graph flow constants --no-header in.ll"));
    BOOST_REQUIRE(rows.size() == theirs.size());
    for (std::size_t i = 0; i < rows.size(); ++i) {
      std::string ours = "poison";
      for (const std::string& item : items_of_cell(rows[i].back()))
        if (item.starts_with("r=")) ours = item.substr(2);
      BOOST_CHECK_MESSAGE(ours == theirs[i],
                          all.bodies[i] << ": " << ours << ", not " << theirs[i]);
    }
  }
};

BOOST_FIXTURE_TEST_SUITE(against_opt, OptBeside)

BOOST_DATA_TEST_CASE(integers_fold_alike, (std::vector{1, 8, 13, 32, 64}), width) {
  compare_folding(integer_exercises(width));
}

BOOST_DATA_TEST_CASE(floats_fold_alike, (Strings{"float", "double"}), type) {
  compare_folding(float_exercises(type));
}

BOOST_DATA_TEST_CASE(fields_lie_at_the_same_offsets,
                     (Strings{"", "e-m:e-i64:64-f80:128-n8:16:32:64-S128",
                              "e-p:32:32-f64:32:64-f80:32-n8:16:32-S128",
                              "E-p:32:32-p1:16:16-i64:64-v128:64:128-f80:64-a:0:32-n32",
                              "e-p:16:8-i16:8-i32:8-i64:8-f32:8-f64:8-f80:8-a:8", "e-a:32",
                              "e-i8:8:32-i16:16:32-i64:64-i128:128-f80:128-v256:128"}),
                     layout) {
  const Exercises all = offset_exercises(layout);
  const Strings theirs = results_of_opt(all);
  const Program program(all.text, {Part::semantics});
  for (const FunctionId id : program.module().functions.ids()) {
    const Function& function = program.module().functions[id];
    BOOST_TEST(std::to_string(function.use_of(OperandId{}).offset) == theirs[index_of(id)],
               all.bodies[index_of(id)]);
  }
}

BOOST_DATA_TEST_CASE(frontiers_are_the_same,
                     (Strings{"clang++ -O0 $ROOT/tests/cli/sample.cc",
                              "clang++ -O2 $ROOT/tests/cli/sample.cc"}),
                     compile) {
  output_of(compile + " -S -emit-llvm -o in.ll");
  std::set<std::string> ours;
  for (const Strings& row :
       cells_of_rows(output_of("graph dom --frontier --table --no-header in.ll")))
    for (const std::string& member : items_of_cell(row.back()))
      ours.insert(row[0] + " " + row[1] + " " + member);
  BOOST_TEST(ours.size() > 100U);
  check_same_items(
      ours,
      frontiers_in_listing(output_of(
          "sed 's/ optnone//' in.ll | opt -disable-output -passes='print<domfrontier>' 2>&1")));
}

BOOST_AUTO_TEST_SUITE_END()

}  // namespace graph::test
