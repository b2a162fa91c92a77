// The data that graph writes into the page, and the shapes that the modules share.

/** @typedef {[x: number, y: number, width: number, height: number]} Box */

/**
 * Text, with its kind and what it refers to: a value's id, a block's index or a global's index.
 * @typedef {string | [text: string, kind: string, ref?: number]} Piece
 */

/** @typedef {[text: string, kind: "value", ref: number]} Parameter */

/** @typedef {[file: number, line: number, column: number]} SourcePlace */

/**
 * @typedef {object} Row
 * @property {Piece[]} text
 * @property {string} [look]
 * @property {SourcePlace} [at] The function's own line.
 * @property {SourcePlace[]} [inlined] What was inlined there, from the outermost to the innermost.
 * @property {number} [defines] A value's id; the row need not spell it.
 * @property {number} [id] Its instruction's vertex in the graph's `flow`.
 * @property {boolean} [isNote] It is not code, but such as a fault's message.
 * @property {boolean} [wraps] It goes on from the row above, which was too long.
 */

/**
 * @typedef {object} Block
 * @property {string} name
 * @property {Box} box
 * @property {string[]} head
 * @property {Row[]} rows
 * @property {string} [look]
 * @property {number} [idom]
 * @property {number} [key] The same in each step of a timeline.
 * @property {number} [frequency] Runs per call, where heat is shown.
 * @property {"unwind" | "cold"} [rare] It is reached only by unwinding, or is seldom run.
 * @property {string} [symbol] In a call graph, the name of its function.
 * @property {boolean} [isFolded] The page sets this on a block that it has folded away.
 */

/**
 * @typedef {object} Edge
 * @property {number} from
 * @property {number} to
 * @property {number[]} points x, y, x, y, ...
 * @property {string} [look]
 * @property {string} [title]
 * @property {number} [width]
 * @property {number} [share] How often it is taken, in percent.
 * @property {boolean} [isStub] The page sets this on an edge that leads to a folded block.
 */

/** @typedef {{header: number, depth: number, blocks: number, at?: SourcePlace}} NaturalLoop */

/**
 * The first vertices of its dependence graph are the instructions.
 * @typedef {object} DataFlow
 * @property {number[][]} live By value, the first block of each run and the one past its last.
 * @property {number[][]} definers By value, the vertices that a slice of it starts from.
 * @property {number[][]} needs By vertex, those that it depends on.
 * @property {[vertex: number, needed: number][]} mayNeed The dependences that are in doubt.
 */

/**
 * @typedef {object} Graph
 * @property {"flow" | "tree" | "calls" | "list"} kind A list has the changes outside functions.
 * @property {number} width
 * @property {number} height
 * @property {string[]} remarks What a reader must know, such as that only a loop is shown.
 * @property {string[]} faults
 * @property {Parameter[]} parameters
 * @property {string[]} files
 * @property {string[]} globals
 * @property {Box[]} loops The shaded boxes.
 * @property {NaturalLoop[]} [naturalLoops] Each right before the loops within it.
 * @property {[file: number, firstLine: number, lines: string[]][]} [sources] Excerpts, in order.
 * @property {DataFlow} [flow]
 * @property {Block[]} blocks
 * @property {Edge[]} edges
 * @property {[x: number, baseline: number, text: string, look: string][]} captions
 */

/**
 * One graph of a function, not yet parsed.
 * @typedef {object} Step
 * @property {Element} source
 * @property {string | null} number Null outside a timeline.
 * @property {string} pass
 * @property {boolean} isPartial Then its sizes are those of one loop.
 * @property {boolean} isFaulty
 * @property {string} goneAfter On the last step of a deleted function, the first pass to lack it.
 * @property {number} blocks
 * @property {number} instructions
 * @property {number} items How many changes a list has; 0 for a function.
 */

/**
 * A row of the function list.
 * @typedef {object} Entry
 * @property {string} file
 * @property {string} name
 * @property {string} title
 * @property {string} oldFile What `file` is compared with, or "".
 * @property {string} change "added", "removed", "changed" or "".
 * @property {number | undefined} heat How many instructions it executes, where heat is shown.
 * @property {boolean} isCallGraph
 * @property {Step[]} steps
 */

/**
 * A stretch of text in a block. Its lines count the head first, then the rows.
 * @typedef {object} Place
 * @property {number} block
 * @property {number} line
 * @property {number} start
 * @property {number} end
 * @property {boolean} [defines]
 * @property {boolean} [isDoubtful]
 * @property {number} [lastLine] If it is given, the place is all of the lines up to this one.
 * @property {{name: string, depth: number, note: string}} [summary] Of a place that is a whole block.
 */

/** @typedef {{kind: "value" | "global", ref: number, text: string}} Mention */

/** @typedef {{start: number, end: number}} Span */

/**
 * A line of a block as it was before wrapping.
 * @typedef {object} UnwrappedLine
 * @property {number} block
 * @property {number} line The first of the block's lines that it fills.
 * @property {Row | undefined} row That line's row, unless it is in the head.
 * @property {string} text
 * @property {number[]} breaks Where in `text` each further line starts.
 * @property {(Span & {name: string})[]} globals
 * @property {string[]} sources Its chain of inlining, each place as "file:line:column".
 */

/** @typedef {"fault" | "change" | "loop"} MarkKind */

/**
 * The places that are lit.
 * @typedef {object} Hits
 * @property {"search" | "value" | "global" | "source" | "slice" | MarkKind} kind
 * @property {string} title
 * @property {Place[]} places In source order.
 * @property {Place[]} [tails] The wrapped ends of places, which are lit but not counted.
 * @property {number} current An index into `places`, or -1.
 * @property {number} [ref]
 * @property {string} [name] Of the value that a slice starts from.
 * @property {Set<number>} [blocks] Those where a value is live, or those that a slice touches.
 */

/**
 * What is drawn over a graph.
 * @typedef {object} Overlay
 * @property {number} selected A block's index, or -1.
 * @property {number} line The line of that block at which the selected code starts, or -1.
 * @property {Map<number, string[]>} roles What other blocks are to it.
 * @property {Hits | null} hits
 */

/**
 * The point of the graph at the stage's top left corner, and the zoom.
 * @typedef {{x: number, y: number, scale: number}} View
 */
