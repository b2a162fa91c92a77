# Compiling and linking the library and the programs.

# Loading the shared C++ library would take half of a short run, so the static library is used. The
# exceptions are systems that lack it, and builds with sanitizers, which need the shared library.
STATIC_RUNTIME = $(if $(findstring -fsanitize,$(CXXFLAGS)),,$(if $(findstring /, \
  $(shell $(CXX) -print-file-name=libstdc++.a)),-static-libstdc++ -static-libgcc))

link = $(CXX) $(ALL_CXXFLAGS) $(LDFLAGS) -o $@ $^ $(LIBRARIES)

$(BINARY): $(MAIN_OBJECT) $(CLI_OBJECTS) $(LIBRARY)
	$(link) $(STATIC_RUNTIME)

$(MANUAL_WRITER): $(call objects_of,$(MANUAL_UNITS)) $(CLI_OBJECTS) $(LIBRARY)
	$(link)

$(EXAMPLES): %: %.o $(LIBRARY)
	$(link)

$(BUILD)/stages: $(BUILD)/bench/stages.o $(LIBRARY)
	$(link)

# Objects from different folders share a name, so `ar` must append them and not replace them.
$(LIBRARY): $(LIBRARY_OBJECTS) $(BUILD)/libgraph.list
	@rm -f $@
	$(AR) qcs $@ $(LIBRARY_OBJECTS)

# The list changes when a source file is removed, and the library then loses that file's object.
$(BUILD)/libgraph.list: FORCE
	@mkdir -p $(@D) && echo $(LIBRARY_OBJECTS) $(replace_if_changed)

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
$(call objects_of,$(GRAMMAR_SOURCES)): private WARNINGS = -w -Wno-psabi

# g++ would otherwise call a function for each push on bison's stack. With g++ 12, the flag saves 6% of
# the instructions of `graph -j1` on 3.6 MB of C, and 3% of the time on 8.8 MB of C++. It made no
# measurable difference to the time of the scanner or of the DOT writer. clang lacks the flag, and the
# compiler's name does not tell: on macOS, g++ is clang.
IS_CLANG = $(findstring clang,$(shell $(CXX) --version))
$(BUILD)/parser.o $(BUILD)/bril/text/parser.o: private FILE_FLAGS = $(if $(IS_CLANG),,-finline-limit=1000)

$(BUILD)/precompiled.h.gch: src/support/precompiled.h | needs-build
	@mkdir -p $(@D) && cp $< $(BUILD)/precompiled.h
	$(CXX) $(ALL_CXXFLAGS) -MD -MP -x c++-header -o $@ $(BUILD)/precompiled.h

# This follows a command, and takes its output. The draft is named after the shell's process, because
# the lint and the tests may remake the same file at once.
replace_if_changed = > $@.$$$$ && if cmp -s $@.$$$$ $@; then rm $@.$$$$; else mv $@.$$$$ $@; fi

# A unit is rewritten only when its list of files changes. clang's analyzer looks into included
# source files only if the including file's name has UnifiedSource in it.
$(GENERATED)/%/UnifiedSource.cpp: FORCE
	@mkdir -p $(@D) && printf '#include "%s"\n' $(call files_in,$*) $(replace_if_changed)

# Records whether libiberty is there, and changes only when that does.
$(GENERATED)/demangler: FORCE | needs-build
	@found=$$(tools/packages has libiberty-dev && echo -liberty); \
	  [ -f $@ ] && [ "$$found" = "$$(cat $@)" ] || echo "$$found" > $@

$(BUILD)/src/support/demangle.o: $(GENERATED)/demangler
$(BUILD)/src/support/demangle.o: private FILE_FLAGS = $(if $(DEMANGLER),-DGRAPH_HAS_LIBIBERTY)

$(BUILD)/src/support/fmt.o: private FILE_FLAGS = -DFMT_HEADER_ONLY

-include $(BUILD)/precompiled.h.d $(BUILD)/bench/stages.d $(EXAMPLES:=.d) \
  $(patsubst %.o,%.d,$(OBJECTS) $(TEST_OBJECTS) $(call objects_of,$(MANUAL_UNITS)))
