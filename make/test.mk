# The tests.

$(TEST_OBJECTS): private FILE_FLAGS = -Itests -DBOOST_TEST_DYN_LINK -O0
$(TEST_OBJECTS): | needs-test

$(BUILD)/run-tests: $(TEST_OBJECTS) $(TRIAL_OBJECTS)
	$(CXX) $(ALL_CXXFLAGS) $(LDFLAGS) -o $@ $^ $(LIBRARIES) -lboost_unit_test_framework

test: $(BINARY) $(BUILD)/run-tests plugin
	GRAPH=$(abspath $(BINARY)) $(BUILD)/run-tests --report_level=short $(TESTS:%=--run_test=%)

node_modules/.package-lock.json: package-lock.json | needs-node
	npm ci --ignore-scripts --no-audit --no-fund

test-browser: $(BINARY) node_modules/.package-lock.json | needs-browser
	GRAPH=$(abspath $(BINARY)) npm test --silent

SANITIZERS := -Og -g1 -fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS

test-sanitized: | $(INSTALLING)
	CXXFLAGS='$(SANITIZERS)' $(MAKE) test BUILD=build/sanitized BINARY=build/sanitized/graph

# Only graph itself has threads, so the tests that start it are not built again, and nor are its parts
# that run on one thread alone. Without optimisation the rest builds in half the time.
THREADS := build/threads
UNTHREADED := $(BUILD)/src/cli/arguments.o $(BUILD)/src/bril/run/UnifiedSource.o \
  $(BUILD)/src/bril/edit/UnifiedSource.o
THREADED := $(patsubst $(BUILD)/%,$(THREADS)/%,$(filter-out $(UNTHREADED),$(OBJECTS)))

.PHONY: test-threads
test-threads: $(BUILD)/run-tests
	CXXFLAGS='-O0 -g1 -fsanitize=thread' $(MAKE) BUILD=$(THREADS) BINARY=$(THREADS)/graph \
	  OBJECTS='$(THREADED) $(UNTHREADED)'
	GRAPH=$(abspath $(THREADS)/graph) $(BUILD)/run-tests --report_level=short --run_test=threads
