// Real code for the compilers that the tests run: exceptions, switches, loops and templates.
#include <algorithm>
#include <map>
#include <sstream>
#include <stdexcept>
#include <string>
#include <vector>

static int calls;

int evaluate(const std::string& program) {
  std::vector<int> stack;
  std::map<char, int> seen;
  for (const char c : program) {
    ++seen[c], ++calls;
    switch (c) {
      case '+': stack.at(stack.size() - 2) += stack.back(); stack.pop_back(); break;
      case 's': std::sort(stack.begin(), stack.end()); break;
      case ' ': case '\t': continue;
      case '!': throw std::runtime_error(program);
      default: stack.push_back(c - '0');
    }
  }
  return stack.back();
}

int tangle(int n, volatile int* p) {
  if (n & 1) goto second;
first:
  *p = 1;
second:
  if (*p > n) goto first;
  if (n == 7) for (;;) *p = 2;
  return n;
}

int main(int argc, char** argv) {
  try {
    return evaluate(argv[argc - 1]);
  } catch (const std::exception& error) {
    std::ostringstream text;
    text << error.what();
    return static_cast<int>(text.str().size());
  }
}
