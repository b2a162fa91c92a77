#pragma once

#include "llvm/metadata/nodes.h"

namespace graph::llvm {

/// Completes the entities and the tags that the parser has recorded. It runs after numbering,
/// which gives the unnamed globals their names.
void complete_entities(ParsedModule&, const MetadataNodes&);

}  // namespace graph::llvm
