#include <vector>

void append_squares(std::vector<int>& list, int count) {
  for (int i = 0; i < count; ++i)
    list.push_back(i * i);
}

int main() {
  std::vector<int> list;
  append_squares(list, 10);
  return list.at(3) == 9 ? 0 : 1;
}
