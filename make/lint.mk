# The lint and the format.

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
