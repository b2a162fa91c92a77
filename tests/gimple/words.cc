// Real C++: the standard library's containers, streams and threads, with exceptions.
#include <map>
#include <mutex>
#include <sstream>
#include <stdexcept>
#include <vector>

struct Counter {
  std::map<std::string, std::vector<int>> places;
  void add(const std::string& word) { places[word].push_back(std::stoi(word)); }
};

int count(const std::string& text) {
  static std::once_flag once;
  Counter counter;
  std::call_once(once, &Counter::add, &counter, "0");
  std::istringstream stream(text);
  for (std::string word; stream >> word;) {
    try {
      counter.add(word);
    } catch (const std::invalid_argument&) {
      continue;
    } catch (...) {
      throw std::runtime_error(word + " is too large");
    }
  }
  return static_cast<int>(counter.places.at("0").size());
}
