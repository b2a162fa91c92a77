// Real C++ for the measurement of `graph passes`: nearly all of its code comes from libstdc++.
#include <algorithm>
#include <deque>
#include <map>
#include <numeric>
#include <string>
#include <unordered_map>
#include <vector>

std::vector<std::string> commonest(const std::vector<std::string>& words) {
  std::map<std::string, int> counts;
  for (const std::string& word : words) ++counts[word];
  std::vector<std::string> sorted;
  for (const auto& [word, count] : counts) sorted.push_back(word + std::to_string(count));
  std::sort(sorted.begin(), sorted.end());
  return sorted;
}

int reachable(std::unordered_map<int, std::vector<int>>& edges) {
  std::deque<int> pending = {0};
  std::vector<int> seen;
  for (; !pending.empty(); pending.pop_front()) {
    seen.push_back(pending.front());
    for (const int next : edges[pending.front()])
      if (std::find(seen.begin(), seen.end(), next) == seen.end()) pending.push_back(next);
  }
  std::stable_sort(seen.begin(), seen.end());
  return std::accumulate(seen.begin(), seen.end(), 0);
}
