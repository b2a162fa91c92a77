# Compiling and linking the program.

# Loading the shared C++ library would be half of a short run. Some systems have no static one, and
# the sanitizers need the other.
STATIC_RUNTIME = $(if $(findstring -fsanitize,$(CXXFLAGS)),,$(if $(findstring /, \
  $(shell $(CXX) -print-file-name=libstdc++.a)),-static-libstdc++ -static-libgcc))

# The name does not tell: on macOS, g++ is clang.
IS_CLANG = $(findstring clang,$(shell $(CXX) --version))

$(BINARY): $(OBJECTS)
	$(CXX) $(ALL_CXXFLAGS) $(STATIC_RUNTIME) $(LDFLAGS) -o $@ $^ $(LIBRARIES)

$(BUILD)/stages: $(BUILD)/bench/stages.o $(LIBRARY_OBJECTS)
	$(CXX) $(ALL_CXXFLAGS) $(LDFLAGS) -o $@ $^ $(LIBRARIES)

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

# g++ would otherwise call a function for each push on bison's stack, and for each search in the scanner.
$(BUILD)/parser.o $(BUILD)/lexer.o $(BUILD)/src/output/writers/dot.o: \
  private FILE_FLAGS = $(if $(IS_CLANG),,-finline-limit=1000)

$(BUILD)/precompiled.h.gch: src/support/precompiled.h | needs-build
	@mkdir -p $(@D) && cp $< $(BUILD)/precompiled.h
	$(CXX) $(ALL_CXXFLAGS) -MD -MP -x c++-header -o $@ $(BUILD)/precompiled.h

replace_if_changed = if cmp -s $@.new $@; then rm $@.new; else mv $@.new $@; fi

# It changes only when the list does. Under this name, clang's analyzer looks into what it includes.
$(GENERATED)/%/UnifiedSource.cpp: FORCE
	@mkdir -p $(@D) && printf '#include "%s"\n' $(call files_in,$*) > $@.new
	@$(replace_if_changed)

# Records whether libiberty is there, and changes only when that does.
$(GENERATED)/demangler: FORCE | needs-build
	@found=$$(tools/packages has libiberty-dev && echo -liberty); \
	  [ -f $@ ] && [ "$$found" = "$$(cat $@)" ] || echo "$$found" > $@

$(BUILD)/src/support/demangle.o: $(GENERATED)/demangler
$(BUILD)/src/support/demangle.o: private FILE_FLAGS = $(if $(DEMANGLER),-DGRAPH_HAS_LIBIBERTY)

$(BUILD)/src/support/fmt.o: private FILE_FLAGS = -DFMT_HEADER_ONLY

# At -O1 these take a quarter less time to compile, and run about as fast.
LIGHTLY_OPTIMISED := cli gimple cli/commands pass_log passes/diff output/layout bril bril/edit bril/json bril/typescript
$(LIGHTLY_OPTIMISED:%=$(BUILD)/src/%/UnifiedSource.o) $(BUILD)/src/bril/json/tree.o \
  $(BUILD)/src/cli/arguments.o: private OPTIMISATION = -O1

-include $(BUILD)/precompiled.h.d $(OBJECTS:.o=.d) $(TEST_OBJECTS:.o=.d) $(BUILD)/bench/stages.d
