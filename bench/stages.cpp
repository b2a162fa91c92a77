// usage: stages FILE.ll...
//
// Times each stage of `graph -o - FILE.ll` by itself, on one thread and on two, and prints a table.
#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <chrono>
#include <filesystem>
#include <functional>
#include <iostream>
#include <optional>
#include <vector>

#include "llvm/numbering.h"
#include "llvm/syntax/parse.h"
#include "output/model/cfg_picture.h"
#include "output/writers/dot.h"
#include "passes/flow.h"
#include "support/parallel.h"

namespace graph {
namespace {

constexpr std::array stage_names = {"Map, scan, parse", "Number", "Labels, terminators, CFG",
                                    "Loops, names, picture", "DOT"};

using Times = std::array<double, stage_names.size()>;

double milliseconds(const std::function<void()>& stage) {
  const auto start = std::chrono::steady_clock::now();
  stage();
  return std::chrono::duration<double, std::milli>(std::chrono::steady_clock::now() - start)
      .count();
}

/// graph takes each function through the last three stages in one go, so they are timed by leaving
/// out the later ones.
double time_functions(const Module& module, unsigned threads, int stages) {
  return milliseconds([&] {
    parallel_for(module.functions.size(), threads, [&](std::size_t index) {
      const Function& function = module.functions[id_at<FunctionId>(index)];
      Diagnostics faults;
      const Flow flow = analyse_flow(module, function, faults);
      if (stages < 2) return;
      const Picture picture = draw_cfg(module, function, flow, faults.all(), {});
      if (stages < 3) return;
      std::string text;
      text.reserve(std::size_t{2} * function.span.size());
      write_dot(picture, text);
    });
  });
}

Times time_stages(const std::string& path, unsigned threads) {
  std::optional<Source> source;
  llvm::ParsedModule parsed;
  const double parse = milliseconds([&] {
    source = Source::load(path);
    parsed = llvm::parse(source->text(), {Part::edges}, {.threads = threads});
  });
  const double number = milliseconds([&] { llvm::assign_numbers(parsed, threads); });
  const double flow = time_functions(parsed.module, threads, 1);
  const double picture = time_functions(parsed.module, threads, 2);
  const double dot = time_functions(parsed.module, threads, 3);
  return {parse, number, flow, picture - flow, dot - picture};
}

Times median_times(const std::string& path, unsigned threads) {
  std::vector<Times> runs(15);
  for (Times& run : runs) run = time_stages(path, threads);
  Times medians{};
  for (std::size_t stage = 0; stage < medians.size(); ++stage) {
    std::sort(runs.begin(), runs.end(),
              [&](const Times& a, const Times& b) { return a[stage] < b[stage]; });
    medians[stage] = runs[runs.size() / 2][stage];
  }
  return medians;
}

void print_stages(const std::vector<std::string>& paths) {
  std::cout << "| Module |";
  for (const char* const name : stage_names) std::cout << ' ' << name << " |";
  std::cout << "\n|---|---|---|---|---|---|\n";
  for (const std::string& path : paths) {
    const Times one = median_times(path, 1);
    const Times two = median_times(path, 2);
    std::cout << "| " << std::filesystem::path(path).stem().string() << " |";
    for (std::size_t stage = 0; stage < one.size(); ++stage)
      std::cout << fmt::format(" {:.1f}, {:.1f} |", one[stage], two[stage]);
    std::cout << '\n';
  }
}

}  // namespace
}  // namespace graph

int main(int argc, char** argv) {
  try {
    graph::print_stages({argv + 1, argv + argc});
  } catch (const std::exception& failure) {
    std::cerr << "stages: " << failure.what() << '\n';
    return 2;
  }
}
