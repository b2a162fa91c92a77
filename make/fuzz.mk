# Fuzzing: make fuzz [READERS='bril json'] [FUZZ_SECONDS=600]. docs/testing.md says more.

READERS ?= llvm mir log bril json ts gimple
FUZZ_SECONDS ?= 60
FUZZ_CXX ?= clang++
FUZZ := build/fuzzing

# A text of 64 KB that takes 10 seconds or 2 GB has found a loop or a blow-up.
FUZZ_LIMITS := -max_len=65536 -timeout=10 -rss_limit_mb=2048

# Tracing comparisons would take a third of the time; a dictionary of the reader's words stands in.
FUZZ_CXXFLAGS = $(SANITIZERS) -O1 -fsanitize=fuzzer-no-link -fno-sanitize-coverage=trace-cmp

# On a program of this size, libFuzzer's default schedule takes longer than the trials do.
FUZZ_SCHEDULE := -entropic=0

.PHONY: fuzz fuzzer

fuzz: $(READERS:%=fuzz-%)

fuzz-%: fuzzer $(FUZZ)/%/seeds
	@mkdir -p $(FUZZ)/$*/corpus $(FUZZ)/$*/findings
	READER=$* $(FUZZ)/fuzzer $(FUZZ_LIMITS) $(FUZZ_SCHEDULE) -max_total_time=$(FUZZ_SECONDS) \
	  -print_final_stats=1 -dict=$(FUZZ)/$*/words -artifact_prefix=$(FUZZ)/$*/findings/ \
	  $(FUZZ_OPTIONS) $(FUZZ)/$*/corpus $(FUZZ)/$*/seeds

.PRECIOUS: $(FUZZ)/%/seeds
$(FUZZ)/%/seeds: $(BINARY) FORCE
	fuzz/seeds $(abspath $(BINARY)) $* $(@D)

# The generated files are shared, so they are made here, before another make could make them too.
fuzzer: $(GENERATED_HEADERS) $(GRAMMAR_SOURCES) | needs-fuzz
	CXXFLAGS='$(FUZZ_CXXFLAGS)' $(MAKE) $(FUZZ)/fuzzer BUILD=$(FUZZ) CXX=$(FUZZ_CXX)

# The tests run the same trials as the fuzzer.
FUZZER_SOURCES := fuzz/fuzzer.cpp fuzz/mutator.cpp
TRIAL_OBJECTS := $(call objects_of,$(filter-out $(FUZZER_SOURCES),$(wildcard fuzz/*.cpp)))

# The fuzzer is guided by what it reaches of graph, not of the checks.
$(BUILD)/fuzz/%.o: private FILE_FLAGS = $(if $(findstring fuzzer,$(CXXFLAGS)),-fno-sanitize=fuzzer-no-link,-O0)

-include $(wildcard $(BUILD)/fuzz/*.d)

$(BUILD)/fuzzer: $(call objects_of,$(FUZZER_SOURCES)) $(TRIAL_OBJECTS) $(CLI_OBJECTS) $(LIBRARY)
	$(link) -fsanitize=fuzzer
