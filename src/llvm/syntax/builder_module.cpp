// The Builder's calls for globals and for whole functions.
#include "llvm/syntax/builder.h"
#include "llvm/syntax/skim.h"
#include "llvm/words.h"
#include "support/nearest.h"

namespace graph::llvm {

Builder::Builder(ParsedModule& parsed, const Wanted& wanted, StatementCache* cache)
    : parsed_(parsed),
      module_(parsed.module),
      types_(module_.types),
      parts_(module_.parts),
      wanted_(wanted),
      cache_(cache),
      functions_(parts_) {}

Mention Builder::metadata_mention(Span span) {
  const Offset name = skip_trivia(module_.text, span.begin + 1);  // "! 0" is legal
  return {parse_name(text({name, span.end}), module_.strings), span};
}

void Builder::reject(Span span, const std::string& message) {
  parsed_.diagnostics.error("syntax", span, "{}", message);
  is_broken_ = true;
}

/// `value` is among the statement's operands, which end_part_outside_bodies will keep.
void Builder::add_global(const Global& global, GlobalFacts facts, OperandId value) {
  if (parts_.has(Part::types) && value != no_id<OperandId>)
    facts.value = id_at<OperandId>(parsed_.constants.operands.size() + index_of(value));
  module_.globals.add(global);
  parsed_.global_facts.add(facts);
}

void Builder::variable(Span name, Linkage linkage, GlobalKind kind, StatedType type,
                       OperandId value) {
  Global global{.mention = mention(name), .kind = kind, .linkage = linkage, .type = type};
  if (name.empty()) note(Construct::nameless_global, {name.begin, type.span.end});
  typed(type, value);
  if (module_.initializers.was_requested()) {
    Initializers& initializers = *module_.initializers;
    global.initializer.first = initializers.operands.next_id();
    for (const OperandId id : statement_.operands.ids())
      initializers.operands.add(finish_operand(id));
    for (const StatedType& stated : operand_types_) initializers.types.add(stated);
    global.initializer.last = initializers.operands.next_id();
  }
  add_global(global, {.address = own_pointer_}, value);
}

void Builder::external_variable(Span name, Linkage linkage, GlobalKind kind, StatedType type) {
  variable(name, linkage, kind, type);
  if (linkage == Linkage::external) return;
  // A misspelt value has passed for an attribute.
  words_.clear();
  const Offset next = skip_trivia(module_.text, type.span.end);
  if (module_.text.substr(next).starts_with('"'))
    return reject(Span::at(next), R"(a string constant starts with 'c', as in c"text\00")");
  const std::string_view word = text({next, end_of_name(module_.text, next)});
  reject(Span::at(type.span.end), "expected an initial value, as the global is not 'external'" +
                                      did_you_mean(suggest_constant(word)));
}

void Builder::alias(Span name, Linkage linkage, GlobalKind kind, StatedType type,
                    OperandId target) {
  const OperandId base = target == no_id<OperandId> ? target : statement_.operands[target].base;
  add_global(
      {.mention = mention(name),
       .kind = kind,
       .linkage = linkage,
       .type = type,
       .target = base == no_id<OperandId> ? Name() : mention(statement_.operands[base].span).name},
      {.is_alias = true}, target);
}

/// Before 3.8 an alias had one type, which was its target's.
void Builder::old_style_alias(Span name, Linkage linkage, GlobalKind kind, StatedType pointer,
                              OperandId target) {
  note(Construct::implied_aliasee, name);
  typed(pointer, target);
  alias(name, linkage, kind, {types_.first_part(pointer.id), pointer.span}, target);
}

void Builder::type_definition(Span name, TypeId body, Span whole) {
  module_.type_definitions.push_back({mention(name), body});
  add_entity(EntityKind::type, Identity::object, module_.type_definitions.back().mention, whole);
}

void Builder::metadata_definition(Span name, bool is_distinct, Span node) {
  const Span whole = {name.begin, node.end};
  statement_.head = {.kind = Statement::Kind::metadata_definition,
                     .is_distinct = is_distinct,
                     .span = whole,
                     .name = name};
  learn_and_add_statement(whole.end);
}

void Builder::add_metadata_definition() {
  if (!parts_.has_any({Part::debug_info, Part::profile, Part::entities, Part::verification}))
    return;
  if (lists_entities()) add_metadata_entity();
  // Only numbered nodes count, since a named one may be given in several parts.
  const Statement::Head& head = statement_.head;
  if (const Mention node = metadata_mention(head.name); node.name.is_number())
    parsed_.metadata.push_back({node, {head.name.end, head.span.end}});
  else if (contains("llvm.ident llvm.module.flags", node.name.text()))
    parsed_.is_from_compiler = true;
}

void Builder::parameter(TypeId type, Span name) { functions_.add_parameter(mention(name), type); }

void Builder::header(Span name, Linkage linkage, StatedType result) {
  functions_.function().mention = mention(name);
  functions_.set_result_type(result);
  linkage_ = linkage;
  result_type_ = result.id;
  function_pointer_ = own_pointer_;
}

void Builder::add_function_global(FunctionId body) {
  const Function& function = functions_.function();
  Global global{
      .mention = function.mention, .kind = GlobalKind::function, .linkage = linkage_, .body = body};
  if (parts_.has(Part::types) && !facts_.has_broken_header) {
    for (const TypeId parameter : function.types->definitions[function.parameters])
      list_type(parameter);
    global.type.id = function_type(result_type_, {function.parameters.size(), is_variadic_});
  }
  add_global(global, {.returns_value = result_type_ != void_type, .address = function_pointer_});
  is_variadic_ = false;
}

void Builder::declaration() {
  linkage_ = Linkage::external;
  for (const Mention& parameter : functions_.function().definitions)
    if (lists_entities() && !parameter.span.empty()) add_tag(parameter.span, TagKind::comment);
  add_function_global(no_id<FunctionId>);
  functions_.clear();
  facts_.has_broken_header = facts_.has_personality = false;
}

/// Ends an entity, or the header of a function.
void Builder::end_part_outside_bodies() {
  if (lists_entities()) add_tags();
  if (lists_entities() || verifies()) add_block_addresses();
  if (parts_.has(Part::types)) {
    keep_composites(parsed_.constants.operands.size(), parsed_.composites);
    for (const OperandId id : statement_.operands.ids()) {
      parsed_.constants.operands.add(finish_operand(id));
      parsed_.constants.types.add(operand_types_[id]);
    }
    parsed_.words.insert(parsed_.words.end(), words_.begin(), words_.end());
  }
  discard_statement();
}

void Builder::end_entity(Span entity) {
  facts_.profile = {};  // A declaration or a global may have had one.
  end_part_outside_bodies();
  if (!entity.empty() && !module_.globals.empty() &&
      module_.globals.back().mention.span.begin >= entity.begin)
    module_.globals.back().span = entity;
  const auto& functions = module_.functions;
  previous_ = !functions.empty() && functions.back().span.end == entity.end ? Span{} : entity;
}

void Builder::start_function(Span header) {
  const bool was_recalled = statement_.head.kind == Statement::Kind::header;
  end_part_outside_bodies();
  if (!was_recalled) learn_header(header);
  functions_.function().span = functions_.function().header = header;
  previous_ = {};
  is_broken_ = false;
}

bool Builder::can_skip_body() const {
  const Name name = functions_.function().mention.name;
  return wanted_ && name.is_text() && !wanted_(name);
}

void Builder::end_function(Span close) {
  Function& function = functions_.function();
  if (function.blocks.empty()) open_block({{}, Span::at(function.span.end)});
  function.span.end = close.end;
  add_function_global(module_.functions.next_id());
  module_.functions.add(functions_.finish());
  parsed_.facts.add(std::exchange(facts_, {}));
  block_is_open_ = false;
}

}  // namespace graph::llvm
