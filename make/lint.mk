# The lint and the format.

# One stamp a job, so that -j shares the work and a second run checks only what changed.
LINT_FLAGS = $(ALL_CXXFLAGS) -Itests -DBOOST_TEST_DYN_LINK -DGRAPH_HAS_LIBIBERTY

# By default the analyzer follows ten times as many paths, mostly into the standard library.
ANALYZER_BUDGET := -Xclang -analyzer-config -Xclang max-nodes=20000

LINTED_SOURCES := $(SOURCES) $(PLUGIN_SOURCES) $(MANUAL_SOURCES) $(EXAMPLE_SOURCES) $(TEST_SOURCES) \
  $(wildcard bench/*.cpp fuzz/*.cpp)
LINTED_HEADERS := $(HEADERS) $(wildcard fuzz/*.h)
PYTHON_PROGRAMS := bench/check bench/diff bench/passes bench/scale
SCRIPTS = $(shell grep -rlE '^.!/bin/(ba)?sh|^. shellcheck shell=' .ci bench packaging tools $(wildcard fuzz))

# clang-tidy spends five to ten seconds on the system's headers for each unit. So here a folder of src/
# is one unit with its subfolders, and all suites of tests are one. Their private names must differ.
LINT_GROUPS := $(sort $(foreach file,$(SOURCES),src/$(word 2,$(subst /, ,$(file))))) \
  bench fuzz packaging tests/helpers tests/suites
files_of_tests/helpers = $(wildcard tests/*.cpp)
files_of_tests/suites = $(filter-out $(files_of_tests/helpers),$(TEST_SOURCES))
files_of_group = $(sort $(filter-out $(APART),$(or $(files_of_$1),$(filter $1/%,$(LINTED_SOURCES)))))
LINT_UNITS := $(LINT_GROUPS:%=build/lint/%/UnifiedSource.cpp)

lint: $(patsubst %,build/lint/%.tidy,$(LINT_UNITS) $(APART) $(PLUGIN_SOURCES) $(EXAMPLE_SOURCES)) \
  $(patsubst %,build/lint/%.alone,$(SOURCES) $(MANUAL_SOURCES)) lint-layers lint-portability \
  node_modules/.package-lock.json | needs-lint
	npm run --silent lint
	clang-format --dry-run --Werror $(LINTED_SOURCES) $(LINTED_HEADERS)
	shellcheck $(SCRIPTS)
	pyflakes3 $(PYTHON_PROGRAMS)
	for each in $(PYTHON_PROGRAMS); do mypy --strict --cache-dir=build/lint/mypy/$$each $$each || exit; done

.PHONY: lint-layers
lint-layers:
	tools/check-layers

$(LINT_UNITS): build/lint/%/UnifiedSource.cpp: $(LINTED_SOURCES) make/lint.mk
	@mkdir -p $(@D) && printf '#include "%s"\n' $(call files_of_group,$*) > $@

# A unit is generated, so clang-tidy would not find the settings of the folder that it stands for.
build/lint/%.tidy: private SETTINGS = $(firstword \
  $(foreach top,tests src/bril,$(if $(findstring $(top)/,$<),$(top)/.clang-tidy)) .clang-tidy)
build/lint/%.tidy: % $(LINTED_HEADERS) .clang-tidy $(GENERATED_HEADERS) | needs-lint
	$(if $(findstring tests/,$<),,g++ $(LINT_FLAGS) -Werror -fsyntax-only $<)
	clang-tidy --quiet --config-file=$(SETTINGS) $< -- $(LINT_FLAGS) $(ANALYZER_BUDGET)
	@mkdir -p $(@D) && touch $@

build/lint/src/gcc_plugin/%: private LINT_FLAGS = $(PLUGIN_FLAGS)

# Within a unit, a file could lean on what another includes.
build/lint/%.alone: % $(HEADERS) $(GENERATED_HEADERS) | needs-lint
	clang++ $(LINT_FLAGS) -Werror -fsyntax-only $<
	@mkdir -p $(@D) && touch $@

# A 32-bit target whose char is unsigned, and the C++ library of macOS. The code that flex and bison
# write includes ours, so it is compiled too, but its warnings are not ours.
PORTABLE_UNITS := $(UNITS) $(MANUAL_UNITS) $(GRAMMAR_SOURCES)
PORTABILITY_FLAGS = $(LINT_FLAGS) $(if $(filter $(GRAMMAR_SOURCES),$<),-w,-Werror) -fsyntax-only

.PHONY: lint-portability
lint-portability: $(PORTABLE_UNITS:%=build/lint/%.arm32) $(PORTABLE_UNITS:%=build/lint/%.libcxx)

build/lint/%.arm32: % $(SOURCES) $(HEADERS) $(GENERATED_HEADERS) | needs-lint
	arm-linux-gnueabihf-g++ $(PORTABILITY_FLAGS) $<
	@mkdir -p $(@D) && touch $@

# The standard lets these iterators be classes, as some builds of libc++ make them.
WRAPPED_ITERATORS := -D_LIBCPP_ABI_USE_WRAP_ITER_IN_STD_STRING_VIEW -D_LIBCPP_ABI_USE_WRAP_ITER_IN_STD_ARRAY

build/lint/%.libcxx: % $(SOURCES) $(HEADERS) $(GENERATED_HEADERS) | needs-lint
	clang++-19 -stdlib=libc++ $(WRAPPED_ITERATORS) $(PORTABILITY_FLAGS) $<
	@mkdir -p $(@D) && touch $@

format:
	clang-format -i $(LINTED_SOURCES) $(LINTED_HEADERS)
