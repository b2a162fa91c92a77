// GCC's headers, in an order that they accept.
#pragma once

#include <algorithm>
#include <memory>

// clang-format off
#include <gcc-plugin.h>
#include <tree.h>
#include <tree-pass.h>
#include <context.h>
#include <cgraph.h>
#include <diagnostic.h>
#include <langhooks.h>
#include <plugin-version.h>
// clang-format on
