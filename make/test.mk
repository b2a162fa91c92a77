# The tests.

$(TEST_OBJECTS): private FILE_FLAGS = -Itests -DBOOST_TEST_DYN_LINK -O0
$(TEST_OBJECTS): | needs-test

$(BUILD)/run-tests: $(TEST_OBJECTS) $(TRIAL_OBJECTS) $(CLI_OBJECTS) $(LIBRARY)
	$(link) -lboost_unit_test_framework

test: $(BINARY) $(BUILD)/run-tests $(MANUAL_WRITER) $(EXAMPLES) plugin
	GRAPH=$(abspath $(BINARY)) GRAPH_BUILD=$(abspath $(BUILD)) \
	  $(BUILD)/run-tests --report_level=short $(TESTS:%=--run_test=%)

node_modules/.package-lock.json: package-lock.json | needs-node
	npm ci --ignore-scripts --no-audit --no-fund

test-browser: $(BINARY) node_modules/.package-lock.json | needs-browser
	GRAPH=$(abspath $(BINARY)) npm test --silent

SANITIZERS := -Og -g1 -fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS

# The generated files are shared, so they are made here, before another make could make them too.
test-sanitized: $(GENERATED_HEADERS) $(GRAMMAR_SOURCES)
	CXXFLAGS='$(SANITIZERS)' $(MAKE) test BUILD=build/sanitized BINARY=build/sanitized/graph

# Only graph itself has threads, so the tests that start it are not built again. Without optimisation
# it builds in half the time.
THREADS := build/threads

.PHONY: test-threads
test-threads: $(BUILD)/run-tests
	CXXFLAGS='-O0 -g1 -fsanitize=thread' $(MAKE) $(THREADS)/graph BUILD=$(THREADS) BINARY=$(THREADS)/graph
	GRAPH=$(abspath $(THREADS)/graph) $(BUILD)/run-tests --report_level=short --run_test=threads
