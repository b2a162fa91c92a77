// This header is compiled once, to shorten the whole build. No source file includes it, and
// `make lint` compiles without it, so each file still has to include what it uses.
#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <functional>
#include <list>
#include <memory>
#include <numeric>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <unordered_map>
#include <unordered_set>
#include <vector>
