# make              build ./graph
# make setup        install what the targets below need (Debian and Ubuntu)
# make demo         draw examples/collatz.ll to build/demo/
# make test         run the tests; test-sanitized runs them under ASan and UBSan
# make lint         check format, clang-tidy, and warnings under g++ and clang++
# make bench        time graph beside LLVM's tools; setup-bench installs those

BISON ?= bison
FLEX ?= flex
CXXFLAGS ?= -O2
BUILD ?= build
BINARY ?= graph

WARNINGS := -Wall -Wextra -Wconversion
GENERATED := build/generated
ALL_CXXFLAGS = -std=c++20 -pthread -Isrc -isystem $(GENERATED) $(WARNINGS) $(CPPFLAGS) $(CXXFLAGS) \
  $(FILE_FLAGS)

SOURCES := $(wildcard src/*/*.cpp)
TEST_SOURCES := $(wildcard tests/*.cpp tests/*/*.cpp)
HEADERS := $(wildcard src/*/*.h tests/*.h tests/*/*.h)
OBJECTS := $(BUILD)/parser.o $(BUILD)/lexer.o $(SOURCES:%.cpp=$(BUILD)/%.o)
LIBRARY_OBJECTS := $(filter-out $(BUILD)/src/cli/%,$(OBJECTS))
TEST_OBJECTS := $(TEST_SOURCES:%.cpp=$(BUILD)/%.o)

# Expanded only when used, so that it sees what `setup` installed earlier in the same call.
DEMANGLER = $(shell cat $(GENERATED)/demangler 2>/dev/null)

.DELETE_ON_ERROR:
.PHONY: all setup setup-lint setup-bench demo test test-sanitized lint format bench clean FORCE

all: $(BINARY)

$(BINARY): $(OBJECTS)
	$(CXX) $(ALL_CXXFLAGS) $(LDFLAGS) -o $@ $^ $(DEMANGLER)

# A precompiled header serves only the files that have its flags.
$(BUILD)/%.o: %.cpp $(BUILD)/precompiled.h.gch | $(GENERATED)/parser.h
	@mkdir -p $(@D)
	$(CXX) $(ALL_CXXFLAGS) $(if $(FILE_FLAGS),,-include $(BUILD)/precompiled.h) -MD -MP -c -o $@ $<

$(BUILD)/precompiled.h.gch: src/support/precompiled.h | needs-build
	@mkdir -p $(@D) && cp $< $(BUILD)/precompiled.h
	$(CXX) $(ALL_CXXFLAGS) -MD -MP -x c++-header -o $@ $(BUILD)/precompiled.h

# What flex and bison write is not ours to keep free of warnings.
$(BUILD)/%.o: $(GENERATED)/%.cpp | $(GENERATED)/parser.h
	@mkdir -p $(@D)
	$(CXX) $(ALL_CXXFLAGS) -w -MD -MP -c -o $@ $<

# Grouped targets (GNU Make 4.3) keep a parallel build from running bison twice.
$(GENERATED)/parser.cpp $(GENERATED)/parser.h &: parser.yy | needs-build
	$(BISON) -Wall -Werror --defines=$(GENERATED)/parser.h -o $(GENERATED)/parser.cpp $<

# flex writes its report on backing up into the current directory.
$(GENERATED)/lexer.cpp: lexer.l | needs-build
	cd $(GENERATED) && $(FLEX) -b -o lexer.cpp ../../lexer.l
	@grep -qx 'No backing up.' $(GENERATED)/lex.backup || \
	  { echo 'lexer.l: the scanner backs up; see $(GENERATED)/lex.backup' >&2; exit 1; }

# Records whether libiberty is there, and changes only when that does.
$(GENERATED)/demangler: FORCE | needs-build
	@found=$$(tools/packages has libiberty-dev && echo -liberty); \
	  [ -f $@ ] && [ "$$found" = "$$(cat $@)" ] || echo "$$found" > $@

$(BUILD)/src/support/demangle.o: $(GENERATED)/demangler
$(BUILD)/src/support/demangle.o: private FILE_FLAGS = $(if $(DEMANGLER),-DGRAPH_HAS_LIBIBERTY)

$(BUILD)/src/support/fmt.o: private FILE_FLAGS = -DFMT_HEADER_ONLY

# CLI11 is slow to optimise, and runs only once.
$(BUILD)/src/cli/arguments.o: private FILE_FLAGS = -O0

-include $(BUILD)/precompiled.h.d $(OBJECTS:.o=.d) $(TEST_OBJECTS:.o=.d)


# Packages. In `make -j setup test`, everything else waits for the installation.

export CXX BISON FLEX CPPFLAGS
INSTALLING := $(filter setup%,$(MAKECMDGOALS))

setup:
	@tools/packages install build demangle demo test

setup-lint setup-bench: setup-%: setup
	@tools/packages install $*

needs-%: FORCE | $(INSTALLING)
	@mkdir -p $(GENERATED)
	@tools/packages check $*


demo: $(BINARY) | needs-demo
	./$(BINARY) examples/collatz.ll -d build/demo
	dot -Tpng build/demo/main.dot -o build/demo/main.png
	@echo 'Open build/demo/main.png'

$(TEST_OBJECTS): private FILE_FLAGS = -Itests -DBOOST_TEST_DYN_LINK -O0
$(TEST_OBJECTS): | needs-test

$(BUILD)/run-tests: $(TEST_OBJECTS) $(LIBRARY_OBJECTS)
	$(CXX) $(ALL_CXXFLAGS) $(LDFLAGS) -o $@ $^ $(DEMANGLER) -lboost_unit_test_framework

test: $(BINARY) $(BUILD)/run-tests
	GRAPH=$(abspath $(BINARY)) $(BUILD)/run-tests --report_level=short $(TESTS:%=--run_test=%)

SANITIZERS := -O1 -g1 -fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS

test-sanitized: | $(INSTALLING)
	CXXFLAGS='$(SANITIZERS)' $(MAKE) test BUILD=build/sanitized BINARY=build/sanitized/graph


# One stamp a file, so that -j shares the work and a second run checks only what changed.
LINT_FLAGS = $(ALL_CXXFLAGS) -Itests -DBOOST_TEST_DYN_LINK -DGRAPH_HAS_LIBIBERTY

# By default the analyzer follows ten times as many paths, mostly into the standard library.
ANALYZER_BUDGET := -Xclang -analyzer-config -Xclang max-nodes=20000

lint: $(patsubst %,build/lint/%.ok,$(SOURCES) $(TEST_SOURCES)) | needs-lint
	clang-format --dry-run --Werror $(SOURCES) $(TEST_SOURCES) $(HEADERS)
	shellcheck tools/packages .ci/run bench/run

build/lint/src/%.ok: src/% $(HEADERS) .clang-tidy $(GENERATED)/parser.h | needs-lint
	g++ $(LINT_FLAGS) -Werror -fsyntax-only $<
	clang++ $(LINT_FLAGS) -Werror -fsyntax-only $<
	clang-tidy --quiet $< -- $(LINT_FLAGS) $(ANALYZER_BUDGET)
	@mkdir -p $(@D) && touch $@

build/lint/tests/%.ok: tests/% $(HEADERS) .clang-tidy $(GENERATED)/parser.h | needs-lint
	clang-tidy --quiet $< -- $(LINT_FLAGS)
	@mkdir -p $(@D) && touch $@

format:
	clang-format -i $(SOURCES) $(TEST_SOURCES) $(HEADERS)

bench: $(BINARY) | needs-bench
	bench/run ./$(BINARY) build/bench

clean:
	rm -rf build graph
