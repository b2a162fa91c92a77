#pragma once

#include "llvm/metadata/nodes.h"

// Passes that carry what metadata says into the AST. They pass over what is missing or malformed.
namespace graph::llvm {

/// Follows each instruction's `!dbg` to its place in the source, and on through each inlined call.
void add_source_places(ParsedModule&, const MetadataNodes&, unsigned threads);

/// Follows each terminator's `!prof` to the shares of its successors, and each function's to the
/// count of its calls.
void add_profile(ParsedModule&, const MetadataNodes&);

/// Drops the entities that only describe the build, turns each module flag into a setting, and tags
/// what only describes the source. The tags must be in order.
void sort_out_metadata(ParsedModule&, const MetadataNodes&);

}  // namespace graph::llvm
