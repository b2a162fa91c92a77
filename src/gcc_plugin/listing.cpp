#include "gcc_plugin/listing.h"

#include "gcc_plugin/gcc.h"

namespace dump_vars {
namespace {

bool is_written_by_user(tree declaration) {
  return DECL_NAME(declaration) != NULL_TREE && DECL_ARTIFICIAL(declaration) == 0 &&
         !DECL_IN_SYSTEM_HEADER(declaration) &&
         DECL_SOURCE_LOCATION(declaration) > BUILTINS_LOCATION;
}

/// The functions that run C++'s initialisers and coroutines have some that are not marked as GCC's.
bool is_unmarked_temporary(tree variable, tree function) {
  const std::string name = IDENTIFIER_POINTER(DECL_NAME(variable));
  return name.rfind("_Coro_", 0) == 0 ||
         (DECL_ARTIFICIAL(function) && (name.rfind("__", 0) == 0 || name == "frame_ptr"));
}

/// GCC's pool of variables also holds those that are static in a function.
std::vector<tree> find_globals() {
  std::vector<tree> globals;
  varpool_node* node = nullptr;
  FOR_EACH_VARIABLE(node) {
    if (is_written_by_user(node->decl) &&
        (DECL_EXTERNAL(node->decl) || decl_function_context(node->decl) == NULL_TREE))
      globals.push_back(node->decl);
  }
  return globals;
}

/// The list of locals lacks those that stand for an expression, such as a variable-length array,
/// and the lexical blocks lose some in optimisation, so this takes both.
std::vector<tree> find_locals(tree function) {
  std::vector<tree> locals;
  const auto consider = [&](tree declaration) {
    const bool is_local = TREE_CODE(declaration) == PARM_DECL ||
                          (VAR_P(declaration) && DECL_EXTERNAL(declaration) == 0);
    if (is_local && is_written_by_user(declaration) &&
        !is_unmarked_temporary(declaration, function))
      locals.push_back(declaration);
  };
  for (tree parameter = DECL_ARGUMENTS(function); parameter != NULL_TREE;
       parameter = DECL_CHAIN(parameter))
    consider(parameter);

  unsigned index = 0;
  tree variable = NULL_TREE;
  FOR_EACH_LOCAL_DECL(DECL_STRUCT_FUNCTION(function), index, variable) consider(variable);

  for (std::vector<tree> blocks = {DECL_INITIAL(function)}; !blocks.empty();) {
    tree block = blocks.back();
    blocks.pop_back();
    if (block == NULL_TREE || TREE_CODE(block) != BLOCK) continue;
    for (variable = BLOCK_VARS(block); variable != NULL_TREE; variable = DECL_CHAIN(variable))
      consider(variable);
    blocks.insert(blocks.end(), {BLOCK_SUBBLOCKS(block), BLOCK_CHAIN(block)});
  }
  return locals;
}

/// The size of a variable-length array is a nameless temporary by now, so it becomes C's `[*]`.
std::string without_computed_bounds(std::string type) {
  for (std::size_t open = 0; (open = type.find('[', open)) != std::string::npos; ++open) {
    const std::size_t size = type.find(']', open) - open - 1;
    if (type.substr(open + 1, size).find_first_not_of("0123456789") != std::string::npos)
      type.replace(open + 1, size, "*");
  }
  return type;
}

/// As the front end's own messages spell it, less what a typedef stands for.
std::string spell_type(tree type) {
#if GCCPLUGIN_VERSION_MAJOR >= 15
  const std::unique_ptr<pretty_printer> printer = global_dc->clone_printer();
#else
  const std::unique_ptr<pretty_printer> printer(global_dc->printer->clone());
#endif
  pp_set_prefix(printer.get(), nullptr);
  pp_set_line_maximum_length(printer.get(), 0);
  pp_show_color(printer.get()) = false;
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wformat"  // only the front end's printer knows %T
#pragma GCC diagnostic ignored "-Wformat-extra-args"
  pp_printf(printer.get(), "%T", type);
#pragma GCC diagnostic pop
  std::string text = pp_formatted_text(printer.get());
  text = text.substr(0, text.find(" {aka "));
  return variably_modified_type_p(type, NULL_TREE) ? without_computed_bounds(text) : text;
}

const char* kind_of_local(tree variable) {
  if (TREE_CODE(variable) == PARM_DECL) return "parameter";
  return TREE_STATIC(variable) ? "static-local" : "local";
}

/// A file's name may hold anything, and a line's fields must stay apart.
std::string without_control_characters(std::string text) {
  std::replace_if(
      text.begin(), text.end(), [](char c) { return ISCNTRL(c); }, '?');
  return text;
}

/// What OpenMP moves into `f._omp_fn.0` is still part of `f`, which refers to it.
tree owner_of(tree function) {
  ipa_ref* reference = nullptr;
  while (DECL_ARTIFICIAL(function) && DECL_NAME(function) != NULL_TREE &&
         strstr(IDENTIFIER_POINTER(DECL_NAME(function)), "._omp_fn.") != nullptr &&
         cgraph_node::get(function)->iterate_referring(0, reference) != nullptr &&
         TREE_CODE(reference->referring->decl) == FUNCTION_DECL)
    function = reference->referring->decl;
  return function;
}

template <class Lines>
std::string joined(const Lines& lines) {
  std::string text;
  for (const auto& entry : lines) text += entry.second;
  return text;
}

}  // namespace

std::vector<tree> defined_functions() {
  std::vector<tree> functions;
  cgraph_node* node = nullptr;
  FOR_EACH_FUNCTION_WITH_GIMPLE_BODY(node) functions.push_back(node->decl);
  return functions;
}

void Listing::learn_declarations() {
  for (tree variable : find_globals()) global(variable);
  for (tree each : defined_functions())
    if (!DECL_IN_SYSTEM_HEADER(each)) function(each);
}

Listing::Place Listing::place_of(tree declaration, const std::string& name) {
  const location_t own = LOCATION_LOCUS(DECL_SOURCE_LOCATION(declaration));
  const location_t used =
      linemap_resolve_location(line_table, own, LRK_MACRO_EXPANSION_POINT, nullptr);
  return {LOCATION_LOCUS(used), own, name};
}

Listing::Variable Listing::describe(tree variable, const char* kind, const std::string& scope) {
  const int qualified = decl_function_context(variable) == NULL_TREE ? 1 : 0;
  const std::string name = lang_hooks.decl_printable_name(variable, qualified);
  const expanded_location where = expand_location(DECL_SOURCE_LOCATION(variable));
  return {place_of(variable, scope + " " + name),
          kind + ('\t' + name) + '\t' + without_control_characters(spell_type(TREE_TYPE(variable))),
          without_control_characters(where.file != nullptr ? where.file : "") + ":" +
              std::to_string(where.line) + ":" + std::to_string(where.column)};
}

const Listing::Variable& Listing::global(tree variable) {
  const auto [entry, is_new] = globals_.try_emplace(DECL_UID(variable));
  if (is_new) entry->second = describe(variable, DECL_EXTERNAL(variable) ? "extern" : "global", "");
  return entry->second;
}

const Listing::Function& Listing::function(tree declaration) {
  const auto [entry, is_new] = functions_.try_emplace(DECL_UID(declaration));
  Function& known = entry->second;
  if (!is_new) return known;
  tree owner = owner_of(declaration);
  known.name = without_control_characters(lang_hooks.decl_printable_name(owner, 1));
  known.place = place_of(owner, known.name);
  for (tree local : find_locals(declaration))
    known.locals.push_back(describe(local, kind_of_local(local), known.name));
  return known;
}

std::string Listing::list(const std::vector<tree>& functions, tree viewpoint) {
  Lines added;
  const auto add = [&](const Variable& variable, const std::string& function_name) {
    added[{viewpoint != NULL_TREE ? function(viewpoint).place : Place(), variable.place}] =
        variable.description + '\t' + function_name + '\t' + variable.position + '\n';
  };
  bool has_listed_a_function = false;
  for (tree each : functions) {
    if (DECL_IN_SYSTEM_HEADER(each)) continue;
    const Function& known = function(each);
    if (DECL_ARTIFICIAL(each) && known.locals.empty()) continue;  // a lambda is GCC's work too
    has_listed_a_function = true;
    for (const Variable& local : known.locals)
      if (listed_locals_.insert(local.place).second) add(local, known.name);
  }
  if (viewpoint == NULL_TREE || has_listed_a_function)
    for (tree variable : find_globals())
      add(global(variable), viewpoint != NULL_TREE ? function(viewpoint).name : "-");
  lines_.insert(added.begin(), added.end());
  return joined(added);
}

std::string Listing::text() const { return joined(lines_); }

}  // namespace dump_vars
