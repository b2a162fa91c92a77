#pragma once

#include "llvm/metadata/nodes.h"

// Passes that carry what metadata says into the AST. They pass over what is missing or malformed.
namespace graph::llvm {

/// Follows each instruction's `!dbg` to its place in the source, and on through each inlined call.
void add_source_places(ParsedModule&, const MetadataNodes&);

/// Follows each terminator's `!prof` to the shares of its successors.
void add_edge_shares(ParsedModule&, const MetadataNodes&);

/// A node that a call takes may say what the call does, as the name of a register would.
void add_node_fingerprints(Module&, const MetadataNodes&);

}  // namespace graph::llvm
