# make              build ./graph
# make setup        install what the targets below need (Debian and Ubuntu)
# make demo         draw examples/collatz.ll to build/demo/
# make test         run the tests; test-sanitized runs them under ASan and UBSan
# make test-browser drive the HTML page in Chromium
# make lint         check format, clang-tidy, warnings under g++ and clang++, and the page's script
# make bench        time graph beside LLVM's tools; setup-bench installs those
# make plugin       build build/dump_vars.so for the GCC that CC names
# make install-bril-names    install brili, bril2json and so on as names for graph

BISON ?= bison
FLEX ?= flex
OPTIMISATION := -O2
CXXFLAGS ?= $(OPTIMISATION)
BUILD ?= build
BINARY ?= graph

WARNINGS := -Wall -Wextra -Wconversion
GENERATED := build/generated
ALL_CXXFLAGS = -std=c++20 -pthread -I. -Isrc -isystem $(GENERATED) $(WARNINGS) $(CPPFLAGS) $(CXXFLAGS) \
  $(FILE_FLAGS)

PLUGIN_SOURCES := $(wildcard src/gcc_plugin/*.cpp)
SOURCES := $(sort $(filter-out $(PLUGIN_SOURCES),$(wildcard src/*/*.cpp src/*/*/*.cpp)))
TEST_SOURCES := $(sort $(wildcard tests/*.cpp tests/*/*.cpp))
HEADERS := $(wildcard src/*/*.h src/*/*/*.h tests/*.h tests/*/*.h)

# Each folder with a parser.yy has a lexer.l too. LLVM's are at the top.
GRAMMARS := $(patsubst src/%parser.yy,%,$(wildcard src/*/parser.yy src/*/*/parser.yy))
PARSER_HEADERS := $(GENERATED)/parser.h $(GRAMMARS:%=$(GENERATED)/%parser.h)
GRAMMAR_SOURCES := $(PARSER_HEADERS:.h=.cpp) $(PARSER_HEADERS:parser.h=lexer.cpp)
GENERATED_HEADERS := $(PARSER_HEADERS) $(GENERATED)/picture.css.inc $(GENERATED)/page.html.inc

# The files of a folder are compiled as one unit, which takes a third of the time, since the standard
# library's templates are instantiated once. These need flags or headers of their own, or, in
# dot.cpp, more inlining than g++ allows a large unit.
APART := src/cli/arguments.cpp src/support/demangle.cpp src/support/fmt.cpp src/bril/json/tree.cpp \
  src/output/dot.cpp tests/main.cpp
files_in = $(filter-out $(APART),$(sort $(wildcard $1/*.cpp)))
units_of = $(filter $(APART),$1) $(patsubst %,$(GENERATED)/%UnifiedSource.cpp,$(sort $(dir $1)))
objects_of = $(patsubst %.cpp,$(BUILD)/%.o,$(1:$(GENERATED)/%=%))

UNITS := $(call units_of,$(SOURCES))
TEST_UNITS := $(call units_of,$(TEST_SOURCES))
OBJECTS := $(call objects_of,$(UNITS) $(GRAMMAR_SOURCES))
LIBRARY_OBJECTS := $(filter-out $(BUILD)/src/cli/%,$(OBJECTS))
TEST_OBJECTS := $(call objects_of,$(TEST_UNITS))

# Expanded only when used, so that it sees what `setup` installed earlier in the same call.
DEMANGLER = $(shell cat $(GENERATED)/demangler 2>/dev/null)

.DELETE_ON_ERROR:
.SECONDARY: $(GRAMMAR_SOURCES) $(UNITS) $(TEST_UNITS)
.PHONY: all setup setup-lint setup-browser setup-bench demo test test-browser test-sanitized lint format bench clean FORCE \
  plugin install-bril-names uninstall-bril-names

all: $(BINARY)

$(BINARY): $(OBJECTS)
	$(CXX) $(ALL_CXXFLAGS) $(LDFLAGS) -o $@ $^ $(DEMANGLER)

# A precompiled header serves only the files that have its flags.
define compile
@mkdir -p $(@D)
$(CXX) $(ALL_CXXFLAGS) $(if $(FILE_FLAGS),,-include $(BUILD)/precompiled.h) -MD -MP -c -o $@ $<
endef

$(BUILD)/%.o: %.cpp $(BUILD)/precompiled.h.gch | $(GENERATED_HEADERS)
	$(compile)

$(BUILD)/%.o: $(GENERATED)/%.cpp $(BUILD)/precompiled.h.gch | $(GENERATED_HEADERS)
	$(compile)

# What flex and bison write is not ours to keep free of warnings.
$(call objects_of,$(GRAMMAR_SOURCES)): private WARNINGS = -w

$(BUILD)/precompiled.h.gch: src/support/precompiled.h | needs-build
	@mkdir -p $(@D) && cp $< $(BUILD)/precompiled.h
	$(CXX) $(ALL_CXXFLAGS) -MD -MP -x c++-header -o $@ $(BUILD)/precompiled.h

# It changes only when the list does. Under this name, clang's analyzer looks into what it includes.
$(GENERATED)/%/UnifiedSource.cpp: FORCE
	@mkdir -p $(@D) && printf '#include "%s"\n' $(call files_in,$*) > $@.new
	@if cmp -s $@.new $@; then rm $@.new; else mv $@.new $@; fi

# Grouped targets (GNU Make 4.3) keep a parallel build from running bison twice.
$(GENERATED)/parser.cpp $(GENERATED)/parser.h &: parser.yy | needs-build
	$(BISON) -Wall -Werror --defines=$(GENERATED)/parser.h -o $(GENERATED)/parser.cpp $<

# flex writes its report on backing up into the current directory.
$(GENERATED)/lexer.cpp: lexer.l | needs-build
	cd $(GENERATED) && $(FLEX) -b -o lexer.cpp ../../lexer.l
	@grep -qx 'No backing up.' $(GENERATED)/lex.backup || \
	  { echo 'lexer.l: the scanner backs up; see $(GENERATED)/lex.backup' >&2; exit 1; }

$(GENERATED)/%/parser.cpp $(GENERATED)/%/parser.h: src/%/parser.yy | needs-build
	@mkdir -p $(@D)
	$(BISON) -Wall -Werror --defines=$(@D)/parser.h -o $(@D)/parser.cpp $<

$(GENERATED)/%/lexer.cpp: src/%/lexer.l | needs-build
	@mkdir -p $(@D)
	$(FLEX) -o $@ $<

# The page's files become string literals. Its modules are joined into one, with main.js last.
PAGE := src/output/page
PAGE_SCRIPTS := $(filter-out %/main.js,$(sort $(wildcard $(PAGE)/*.js))) $(PAGE)/main.js
as_literal = { printf 'R"asset('; cat; echo ')asset"'; }

$(GENERATED)/picture.css.inc: src/output/picture.css | needs-build
	sed '/^\/\*/,/\*\//d' $< | $(as_literal) > $@

$(GENERATED)/page.js: $(PAGE_SCRIPTS) | needs-build
	awk '/^import /, /;/ { next } { sub(/^export /, ""); print }' $^ > $@

$(GENERATED)/page.html.inc: $(PAGE)/page.html src/output/picture.css $(PAGE)/page.css $(GENERATED)/page.js
	sed -e '/^ *\/\* STYLE/ {' -e 'r $(word 2,$^)' -e 'r $(word 3,$^)' -e 'd' -e '}' \
	  -e '/^ *\/\* SCRIPT/ {' -e 'r $(word 4,$^)' -e 'd' -e '}' $< | $(as_literal) > $@

# Records whether libiberty is there, and changes only when that does.
$(GENERATED)/demangler: FORCE | needs-build
	@found=$$(tools/packages has libiberty-dev && echo -liberty); \
	  [ -f $@ ] && [ "$$found" = "$$(cat $@)" ] || echo "$$found" > $@

$(BUILD)/src/support/demangle.o: $(GENERATED)/demangler
$(BUILD)/src/support/demangle.o: private FILE_FLAGS = $(if $(DEMANGLER),-DGRAPH_HAS_LIBIBERTY)

$(BUILD)/src/support/fmt.o: private FILE_FLAGS = -DFMT_HEADER_ONLY

# At -O1 these take a quarter less time to compile, and run about as fast.
LIGHTLY_OPTIMISED := cli gimple llvm/log passes/diff output/layout bril bril/edit bril/json bril/typescript
$(LIGHTLY_OPTIMISED:%=$(BUILD)/src/%/UnifiedSource.o) $(BUILD)/src/bril/json/tree.o: \
  private OPTIMISATION = -O1

# CLI11 is slow to optimise, and runs only once.
$(BUILD)/src/cli/arguments.o: private FILE_FLAGS = -O0

-include $(BUILD)/precompiled.h.d $(OBJECTS:.o=.d) $(TEST_OBJECTS:.o=.d)


# Packages. In `make -j setup test`, everything else waits for the installation.

export CC CXX BISON FLEX CPPFLAGS
INSTALLING := $(filter setup%,$(MAKECMDGOALS))

setup:
	@tools/packages install build demangle demo plugin test

setup-lint setup-browser setup-bench: setup-%: setup
	@tools/packages install $*

needs-%: FORCE | $(INSTALLING)
	@mkdir -p $(GENERATED)
	@tools/packages check $*


# GCC itself is built without RTTI, and a plugin that has it cannot be loaded.
PLUGIN_HEADERS = $(shell $(CC) -print-file-name=plugin)/include
PLUGIN_FLAGS = -std=c++17 -fno-rtti -Isrc -isystem $(PLUGIN_HEADERS) $(WARNINGS) $(CPPFLAGS)

plugin: build/dump_vars.so

build/dump_vars.so: $(PLUGIN_SOURCES) $(wildcard src/gcc_plugin/*.h) $(GENERATED)/gcc
	$(CXX) $(PLUGIN_FLAGS) -O2 -shared -fPIC -o $@ $(PLUGIN_SOURCES)

# Records which GCC the plugin is for, and changes only when that does.
$(GENERATED)/gcc: FORCE | needs-plugin
	@cmp -s '$(PLUGIN_HEADERS)/plugin-version.h' $@ || cp '$(PLUGIN_HEADERS)/plugin-version.h' $@


PREFIX ?= /usr/local
BRIL_NAMES := brili bril2json bril2txt brilck ts2bril

# The program gets a folder of its own, since GNU plotutils has a `graph` too.
install-bril-names: $(BINARY)
	@for name in $(BRIL_NAMES); do link='$(DESTDIR)$(PREFIX)/bin/'$$name; \
	  [ ! -e "$$link" ] || [ -L "$$link" ] || \
	  { echo "$$link is another program; remove it, or choose another PREFIX" >&2; exit 1; }; done
	install -d '$(DESTDIR)$(PREFIX)/bin' '$(DESTDIR)$(PREFIX)/libexec/graph'
	install $(BINARY) '$(DESTDIR)$(PREFIX)/libexec/graph/graph'
	for name in $(BRIL_NAMES); do \
	  ln -sf ../libexec/graph/graph '$(DESTDIR)$(PREFIX)/bin/'$$name || exit; done

uninstall-bril-names:
	for name in $(BRIL_NAMES); do link='$(DESTDIR)$(PREFIX)/bin/'$$name; \
	  [ "$$(readlink "$$link")" != ../libexec/graph/graph ] || rm "$$link" || exit; done
	rm -rf '$(DESTDIR)$(PREFIX)/libexec/graph'


demo: $(BINARY) | needs-demo
	./$(BINARY) examples/collatz.ll -d build/demo
	dot -Tpng build/demo/main.dot -o build/demo/main.png
	@echo 'Open build/demo/main.png'

$(TEST_OBJECTS): private FILE_FLAGS = -Itests -DBOOST_TEST_DYN_LINK -O0
$(TEST_OBJECTS): | needs-test

$(BUILD)/run-tests: $(TEST_OBJECTS) $(LIBRARY_OBJECTS)
	$(CXX) $(ALL_CXXFLAGS) $(LDFLAGS) -o $@ $^ $(DEMANGLER) -lboost_unit_test_framework

test: $(BINARY) $(BUILD)/run-tests plugin
	GRAPH=$(abspath $(BINARY)) $(BUILD)/run-tests --report_level=short $(TESTS:%=--run_test=%)

node_modules/.package-lock.json: package-lock.json | needs-node
	npm ci --ignore-scripts --no-audit --no-fund

test-browser: $(BINARY) node_modules/.package-lock.json | needs-browser
	GRAPH=$(abspath $(BINARY)) npm test --silent

SANITIZERS := -O1 -g1 -fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS

test-sanitized: | $(INSTALLING)
	CXXFLAGS='$(SANITIZERS)' $(MAKE) test BUILD=build/sanitized BINARY=build/sanitized/graph


# One stamp a job, so that -j shares the work and a second run checks only what changed.
LINT_FLAGS = $(ALL_CXXFLAGS) -Itests -DBOOST_TEST_DYN_LINK -DGRAPH_HAS_LIBIBERTY

# By default the analyzer follows ten times as many paths, mostly into the standard library.
ANALYZER_BUDGET := -Xclang -analyzer-config -Xclang max-nodes=20000

lint: $(patsubst %,build/lint/%.tidy,$(UNITS) $(TEST_UNITS)) $(SOURCES:%=build/lint/%.alone) \
  $(PLUGIN_SOURCES:%=build/lint/%.tidy) node_modules/.package-lock.json | needs-lint
	npm run --silent lint
	clang-format --dry-run --Werror $(SOURCES) $(PLUGIN_SOURCES) $(TEST_SOURCES) $(HEADERS)
	shellcheck tools/packages .ci/run $(wildcard bench/run*)

# A unit is generated, so clang-tidy would not find the settings of the folder that it stands for.
build/lint/%.tidy: private SETTINGS = $(firstword \
  $(foreach top,tests src/bril,$(if $(findstring $(top)/,$<),$(top)/.clang-tidy)) .clang-tidy)
build/lint/%.tidy: % $(SOURCES) $(TEST_SOURCES) $(HEADERS) .clang-tidy $(GENERATED_HEADERS) | needs-lint
	$(if $(findstring tests/,$<),,g++ $(LINT_FLAGS) -Werror -fsyntax-only $<)
	clang-tidy --quiet --config-file=$(SETTINGS) $< -- $(LINT_FLAGS) $(ANALYZER_BUDGET)
	@mkdir -p $(@D) && touch $@

build/lint/src/gcc_plugin/%: private LINT_FLAGS = $(PLUGIN_FLAGS)

# Within a unit, a file could lean on what another includes.
build/lint/%.alone: % $(HEADERS) $(GENERATED_HEADERS) | needs-lint
	clang++ $(LINT_FLAGS) -Werror -fsyntax-only $<
	@mkdir -p $(@D) && touch $@

format:
	clang-format -i $(SOURCES) $(PLUGIN_SOURCES) $(TEST_SOURCES) $(HEADERS)

bench: $(BINARY) | needs-bench
	bench/run ./$(BINARY) build/bench
	bench/run-layout ./$(BINARY) build/bench/layout

clean:
	rm -rf build graph node_modules
