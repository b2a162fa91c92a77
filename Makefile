# make              build ./graph and build/libgraph.a, on all cores; UNITY=0 compiles each file alone
# make setup        install what the targets below need (with apt, or on macOS with Homebrew)
# make demo         draw examples/collatz.ll to build/demo/
# make install      install graph, its man page and bash completion; see docs/install.md
# make install-bril-names    install brili, bril2json and so on as names for graph
# make deb          build a Debian package
# make dist         build a tarball that needs only g++ and make; distcheck proves that
# make test         run the tests; test-sanitized runs them under ASan and UBSan
# make test-packaging    try the package, the tarball and a fresh clone
# make test-threads run the tests of threads under ThreadSanitizer
# make test-browser drive the HTML page in Chromium and Firefox
# make fuzz         run libFuzzer on each reader; setup-fuzz installs it
# make lint         check format, includes, clang-tidy, warnings under four toolchains, and the page's script
# make bench        time graph beside LLVM's tools; setup-bench installs those
# make plugin       build build/dump_vars.so for the GCC that CC names

# Older releases take the rules in another sense, and fail with no clear message. macOS has 3.81.
ifneq ($(filter 3.% 4.0 4.1,$(MAKE_VERSION)),)
$(error GNU Make 4.2 or later is needed, and this is $(MAKE_VERSION). \
  On macOS, run 'brew install make' and then use 'gmake')
endif

# Use all cores, unless a parent make or MAKEFLAGS in the environment has already decided. A -j on
# the command line overrides this one. GNU Make 4.2 ignores a -j that a makefile sets.
ifeq ($(MAKELEVEL)$(filter -j% --jobs%,$(MAKEFLAGS) $(shell echo "$$MAKEFLAGS")),0)
MAKEFLAGS += -j$(shell nproc 2>/dev/null || getconf _NPROCESSORS_ONLN 2>/dev/null || echo 1)
endif

# In a call such as `make clean all`, the removal must end before the next goal starts.
ifneq ($(filter clean uninstall%,$(MAKECMDGOALS)),)
.NOTPARALLEL:
endif

BISON ?= bison
FLEX ?= flex
CXXFLAGS ?= -O2
BUILD ?= build
BINARY ?= graph
UNITY ?= 1

# On 32-bit ARM, g++ would print hundreds of notes that GCC 7.1 changed how arguments are passed.
WARNINGS := -Wall -Wextra -Wconversion -Wno-psabi
GENERATED := build/generated

# Only the tarball has this folder. It holds the header-only libraries and the generated files.
BUNDLED := bundled

INCLUDES := -I. -Isrc $(addprefix -isystem ,$(GENERATED) $(wildcard $(BUNDLED)/include))

# Without this, `stat` fails on a 32-bit machine for a file whose size or inode number is large.
DEFINES := -D_FILE_OFFSET_BITS=64

# In {fmt} 12.2, <fmt/core.h> declares fmt::format only on request. In {fmt} 9 the header that
# always does is slow to compile.
DEFINES += -DFMT_DEPRECATED_HEAVY_CORE

ALL_CXXFLAGS = -std=c++20 -pthread $(DEFINES) $(INCLUDES) $(WARNINGS) $(CPPFLAGS) $(CXXFLAGS) $(FILE_FLAGS)

# $(call find,FOLDER,PATTERN) lists the matching files in a folder and up to three folders below it.
find = $(sort $(wildcard $1/$2 $1/*/$2 $1/*/*/$2 $1/*/*/*/$2))

PLUGIN_SOURCES := $(call find,src/gcc_plugin,*.cpp)
SOURCES := $(filter-out $(PLUGIN_SOURCES),$(call find,src,*.cpp))
MANUAL_SOURCES := $(call find,packaging,*.cpp)
EXAMPLE_SOURCES := $(wildcard examples/*.cpp)
TEST_SOURCES := $(call find,tests,*.cpp)
HEADERS := $(foreach folder,src packaging tests,$(call find,$(folder),*.h))

# Each folder with a parser.yy has a lexer.l too. LLVM's are at the top.
GRAMMARS := $(patsubst src/%parser.yy,%,$(call find,src,parser.yy))
PARSER_HEADERS := $(GENERATED)/parser.h $(GRAMMARS:%=$(GENERATED)/%parser.h)
GRAMMAR_SOURCES := $(PARSER_HEADERS:.h=.cpp) $(PARSER_HEADERS:parser.h=lexer.cpp)
GENERATED_HEADERS := $(PARSER_HEADERS) $(GENERATED)/picture.css.inc $(GENERATED)/page.html.inc

# The files of a folder are compiled as one unit, which takes a third of the time, because the standard
# library's templates are instantiated only once. The files in APART are always compiled alone: each
# has a `main`, or needs flags or slow headers of its own.
APART := src/cli/main.cpp src/cli/option_parser.cpp src/support/demangle.cpp src/support/fmt.cpp \
  src/bril/json/tree.cpp tests/main.cpp
files_in = $(filter-out $(APART),$(sort $(wildcard $1/*.cpp)))
unified = $(filter $(APART),$1) $(patsubst %,$(GENERATED)/%UnifiedSource.cpp,$(sort $(dir $(filter-out $(APART),$1))))
units_of = $(if $(filter 0,$(UNITY)),$1,$(call unified,$1))
objects_of = $(patsubst %.cpp,$(BUILD)/%.o,$(1:$(GENERATED)/%=%))

UNITS := $(call units_of,$(SOURCES))
MANUAL_UNITS := $(call units_of,$(MANUAL_SOURCES))
TEST_UNITS := $(call units_of,$(TEST_SOURCES))
OBJECTS := $(call objects_of,$(UNITS) $(GRAMMAR_SOURCES))
TEST_OBJECTS := $(call objects_of,$(TEST_UNITS))

# All of src/ but cli/ is the library. The command line is linked without its `main` into the tests,
# the fuzzer and the program that writes the man page.
LIBRARY := $(BUILD)/libgraph.a
LIBRARY_OBJECTS := $(filter-out $(BUILD)/src/cli/%,$(OBJECTS))
MAIN_OBJECT := $(BUILD)/src/cli/main.o
CLI_OBJECTS := $(filter-out $(MAIN_OBJECT) $(LIBRARY_OBJECTS),$(OBJECTS))
MANUAL_WRITER := $(BUILD)/write-manual
EXAMPLES := $(EXAMPLE_SOURCES:%.cpp=$(BUILD)/%)

# Expanded only when used, so that it sees what `setup` installed earlier in the same call.
DEMANGLER = $(shell cat $(GENERATED)/demangler 2>/dev/null)
LIBRARIES = $(DEMANGLER) $(LDLIBS)

.DELETE_ON_ERROR:
.SECONDARY: $(GRAMMAR_SOURCES) $(GENERATED_HEADERS) $(UNITS) $(MANUAL_UNITS) $(TEST_UNITS)
.PHONY: all setup setup-lint setup-browser setup-bench setup-fuzz demo test test-browser test-sanitized \
  lint format bench plugin clean FORCE

all: $(BINARY) $(MANUAL_WRITER)

# Packages. In `make -j setup test`, everything else waits for the installation.

export CC CXX BISON FLEX CPPFLAGS
INSTALLING := $(filter setup%,$(MAKECMDGOALS))

SETUP_GROUPS := build grammar demangle demo plugin test packaging

# One call installs for all the goals, since two runs of apt at once would fail on its lock.
setup:
	@tools/packages install $(SETUP_GROUPS) $(patsubst setup-%,%,$(filter setup-%,$(MAKECMDGOALS)))

setup-lint setup-browser setup-bench setup-fuzz: setup ;

needs-%: FORCE | $(INSTALLING)
	@mkdir -p $(GENERATED)
	@tools/packages check $*

demo: $(BINARY) | needs-demo
	./$(BINARY) examples/collatz.ll -d build/demo
	dot -Tpng build/demo/main.dot -o build/demo/main.png
	@echo 'Open build/demo/main.png'

bench: $(BINARY) $(BUILD)/stages | needs-bench
	bench/run ./$(BINARY) $(BUILD)/stages build/bench
	bench/run-layout ./$(BINARY) build/bench/layout

clean:
	rm -rf build graph node_modules

include $(sort $(wildcard make/*.mk))
