// A GCC plugin that lists a program's variables, as a pass over each function or over the whole
// unit. docs/gcc-plugin.md describes it.
#include "gcc_plugin/listing.h"
#include "gcc_plugin/version.h"
// After the standard headers.
#include "gcc_plugin/gcc.h"

// GCC loads no plugin without it.
int plugin_is_GPL_compatible;

namespace dump_vars {
namespace {

struct Settings {
  bool is_intra = false;
  std::string file;
};

Settings settings;
Listing listing;

constexpr pass_data describe_pass(opt_pass_type type) {
  return {type, "dump-vars", OPTGROUP_NONE, TV_NONE, 0, 0, 0, 0, 0};
}

/// GCC opens `dump_file` under -fdump-tree-all or -fdump-ipa-all.
unsigned list(const std::vector<tree>& functions, tree viewpoint) {
  const std::string lines = listing.list(functions, viewpoint);
  if (dump_file != nullptr) fputs(lines.c_str(), dump_file);
  return 0;
}

struct IntraPass : gimple_opt_pass {
  IntraPass() : gimple_opt_pass(describe_pass(GIMPLE_PASS), g) {}
  unsigned execute(function* body) override { return list({body->decl}, body->decl); }
};

struct InterPass : simple_ipa_opt_pass {
  InterPass() : simple_ipa_opt_pass(describe_pass(SIMPLE_IPA_PASS), g) {}
  unsigned execute(function*) override { return list(defined_functions(), NULL_TREE); }
};

/// The textbook's place for the IPA pass, after the first `pta`, is in a group that only OpenACC
/// runs. `visibility` runs at every -O level, and before anything is inlined.
register_pass_info place_pass() {
  if (settings.is_intra) return {new IntraPass, "ssa", 1, PASS_POS_INSERT_AFTER};
  return {new InterPass, "visibility", 1, PASS_POS_INSERT_BEFORE};
}

bool read_argument(const char* plugin, const plugin_argument& argument) {
  const std::string key = argument.key;
  const std::string value = argument.value != nullptr ? argument.value : "";
  if (key == "mode" && (value == "intra" || value == "inter")) {
    settings.is_intra = value == "intra";
    return true;
  }
  if (key == "file" && !value.empty()) {
    settings.file = value == "-" ? "/dev/stdout" : value;
    return true;
  }
  if (key == "mode")
    error("%s: the mode is %<intra%> or %<inter%>, not %qs", plugin, value.c_str());
  else if (key == "file")
    error("%s: %<file%> needs a name, as in %<-fplugin-arg-%s-file=vars.txt%>", plugin, plugin);
  else
    error("%s: unknown argument %qs; it takes %<mode%> and %<file%>", plugin, argument.key);
  return false;
}

bool is_the_source(const std::string& path) {
  struct stat output {};
  struct stat source {};
  return stat(path.c_str(), &output) == 0 && stat(main_input_filename, &source) == 0 &&
         S_ISREG(output.st_mode) && output.st_dev == source.st_dev &&
         output.st_ino == source.st_ino;
}

void write_listing(void*, void*) {
  const std::string path =
      settings.file.empty() ? std::string(dump_base_name) + ".dump-vars" : settings.file;
  if (is_the_source(path))
    return error_at(UNKNOWN_LOCATION, "%<dump_vars%> will not write over the source %qs",
                    path.c_str());
  FILE* const file = fopen(path.c_str(), "w");
  const bool is_written = file != nullptr && fputs(listing.text().c_str(), file) >= 0;
  if (file == nullptr || fclose(file) != 0 || !is_written)
    error_at(UNKNOWN_LOCATION, "%<dump_vars%> cannot write %qs: %m", path.c_str());
}

}  // namespace
}  // namespace dump_vars

int plugin_init(plugin_name_args* plugin_info, plugin_gcc_version* version) {
  using namespace dump_vars;
  const char* const name = plugin_info->base_name;
  if (const std::string mismatch = describe_mismatch(gcc_version, *version); !mismatch.empty()) {
    error("%s was built for another GCC (%s); rebuild it with %<make plugin CC=...%>", name,
          mismatch.c_str());
    return 1;
  }
  for (int i = 0; i < plugin_info->argc; ++i)
    if (!read_argument(name, plugin_info->argv[i])) return 1;

  // With -flto the linker loads the plugin again. By then each unit has its listing.
  if (std::string(lang_hooks.name) == "GNU GIMPLE") return 0;

  static ::plugin_info help = {"1", "Lists variables. Arguments: mode=intra|inter, file=NAME"};
  register_pass_info pass = place_pass();
  register_callback(name, PLUGIN_INFO, nullptr, &help);
  register_callback(name, PLUGIN_PASS_MANAGER_SETUP, nullptr, &pass);
  register_callback(
      name, PLUGIN_ALL_IPA_PASSES_START, [](void*, void*) { listing.learn_declarations(); },
      nullptr);
  register_callback(name, PLUGIN_FINISH_UNIT, write_listing, nullptr);
  return 0;
}
