#include "gcc_plugin/listing.h"

#include "gcc_plugin/gcc.h"

namespace dump_vars {
namespace {

bool is_written_by_user(tree declaration) {
  return DECL_NAME(declaration) != NULL_TREE && DECL_ARTIFICIAL(declaration) == 0 &&
         !DECL_IN_SYSTEM_HEADER(declaration) &&
         DECL_SOURCE_LOCATION(declaration) > BUILTINS_LOCATION;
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
    if (!is_local || !is_written_by_user(declaration)) return;
    // The function that runs C++'s initialisers has parameters that are not marked as GCC's own.
    if (DECL_ARTIFICIAL(function) && IDENTIFIER_POINTER(DECL_NAME(declaration))[0] == '_' &&
        IDENTIFIER_POINTER(DECL_NAME(declaration))[1] == '_')
      return;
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
  const std::string text = pp_formatted_text(printer.get());
  return text.substr(0, text.find(" {aka "));
}

const char* kind_of(tree variable, bool is_global) {
  if (is_global) return DECL_EXTERNAL(variable) ? "extern" : "global";
  if (TREE_CODE(variable) == PARM_DECL) return "parameter";
  return TREE_STATIC(variable) ? "static-local" : "local";
}

/// A file's name may hold anything, and a line's fields must stay apart.
std::string without_control_characters(std::string text) {
  std::replace_if(
      text.begin(), text.end(), [](char c) { return ISCNTRL(c); }, '?');
  return text;
}

/// One constructor may have several bodies, whose copies of a variable all have its place.
std::pair<std::uint64_t, unsigned> place_of(tree declaration) {
  const location_t location = linemap_resolve_location(
      line_table, DECL_SOURCE_LOCATION(declaration), LRK_MACRO_EXPANSION_POINT, nullptr);
  return {LOCATION_LOCUS(location), DECL_UID(DECL_ORIGIN(declaration))};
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
  for (tree global : find_globals()) facts_of(global);
  for (tree function : defined_functions()) {
    if (DECL_IN_SYSTEM_HEADER(function)) continue;
    facts_of(function);
    for (tree local : find_locals(function)) facts_of(local);
  }
}

const Listing::Facts& Listing::facts_of(tree declaration) {
  Facts& facts = facts_[DECL_UID(declaration)];
  if (!facts.name.empty()) return facts;
  const bool is_function = TREE_CODE(declaration) == FUNCTION_DECL;
  const int with_scope = is_function || decl_function_context(declaration) == NULL_TREE ? 1 : 0;
  facts.name = lang_hooks.decl_printable_name(declaration, with_scope);
  if (!is_function) facts.type = spell_type(TREE_TYPE(declaration));
  facts.place = place_of(declaration);
  return facts;
}

std::string Listing::line_for(const char* kind, tree variable, tree function) {
  const expanded_location place = expand_location(DECL_SOURCE_LOCATION(variable));
  const Facts& facts = facts_of(variable);
  std::string line = kind;
  for (const std::string& field :
       {facts.name, facts.type, function != NULL_TREE ? facts_of(function).name : "-",
        std::string(place.file != nullptr ? place.file : "") + ":" + std::to_string(place.line) +
            ":" + std::to_string(place.column)})
    line += '\t' + without_control_characters(field);
  return line + '\n';
}

std::string Listing::list(const std::vector<tree>& functions, tree viewpoint) {
  const Place view = viewpoint != NULL_TREE ? facts_of(viewpoint).place : Place();
  Lines added;
  bool has_listed_a_function = false;
  for (tree function : functions) {
    if (DECL_IN_SYSTEM_HEADER(function)) continue;
    const std::vector<tree> locals = find_locals(function);
    if (DECL_ARTIFICIAL(function) && locals.empty()) continue;  // a lambda is GCC's work too
    has_listed_a_function = true;
    for (tree local : locals)
      added[{view, facts_of(local).place}] = line_for(kind_of(local, false), local, function);
  }
  if (viewpoint == NULL_TREE || has_listed_a_function)
    for (tree global : find_globals())
      added[{view, facts_of(global).place}] = line_for(kind_of(global, true), global, viewpoint);
  lines_.insert(added.begin(), added.end());
  return joined(added);
}

std::string Listing::text() const { return joined(lines_); }

}  // namespace dump_vars
