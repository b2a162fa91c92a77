# The GCC plugin.

# GCC itself is built without RTTI, and a plugin that has it cannot be loaded.
PLUGIN_HEADERS = $(shell $(CC) -print-file-name=plugin)/include
PLUGIN_FLAGS = -std=c++17 -fno-rtti -Isrc -isystem $(PLUGIN_HEADERS) $(WARNINGS) $(CPPFLAGS)

plugin: build/dump_vars.so

build/dump_vars.so: $(PLUGIN_SOURCES) $(wildcard src/gcc_plugin/*.h) $(GENERATED)/gcc
	$(CXX) $(PLUGIN_FLAGS) -O2 -shared -fPIC -o $@ $(PLUGIN_SOURCES)

# Records which GCC the plugin is for, and changes only when that does.
$(GENERATED)/gcc: FORCE | needs-plugin
	@cat '$(PLUGIN_HEADERS)/plugin-version.h' '$(PLUGIN_HEADERS)/configargs.h' $(replace_if_changed)
