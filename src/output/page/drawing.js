import {
  BASELINE,
  TEXT_INSET,
  barHeight,
  classesOf,
  hasLook,
  lineBox,
  lineText,
  linesBox,
  linesIn,
  rowOf,
  showsIn,
} from "./blocks.js";
import { grown, overlaps, partIn } from "./boxes.js";
import { lookInFlow } from "./data-flow.js";
import { svg } from "./dom.js";
import { textWidth } from "./palette.js";
import { lastWrappedLine } from "./position.js";
import { RELATION_NAMES } from "./relations.js";
import { arrowheadOf, pathOf, runsIn } from "./routes.js";

/**
 * @param {Graph} graph
 * @param {Place} place
 * @returns {Box}
 */
export function placeBox(graph, place) {
  if (place.lastLine !== undefined) return linesBox(graph, place);
  const { block, line, start, end } = place;
  const [x, y, , height] = lineBox(graph.blocks[block], line);
  const text = lineText(graph.blocks[block], line);
  return [
    x + TEXT_INSET - 2.5 + textWidth(text.slice(0, start)),
    y,
    textWidth(text.slice(start, end)) + 3,
    height,
  ];
}

/**
 * A plus in a ring, on a short stalk. It stands for an edge to a folded block.
 * @param {import("./routes.js").Run} run
 */
function stubShapes({ points: [x, y, , top] }) {
  return [
    svg("circle", { cx: x, cy: y, r: 5.5 }),
    svg("path", { d: `M${x},${top}V${y - 5.5}M${x - 3},${y}h6M${x},${y - 3}v6` }),
  ];
}

/**
 * One region of a graph as SVG. Coordinates count from the region's corner, because browsers keep
 * them in single precision, which is too coarse at the foot of a function of 100,000 blocks.
 */
export class Drawing {
  /**
   * @param {Graph} graph
   * @param {Overlay} overlay
   * @param {Box} region
   * @param {(global: number) => boolean} opens
   */
  constructor(graph, overlay, region, opens) {
    this.graph = graph;
    this.overlay = overlay;
    this.region = region;
    this.opens = opens;
  }

  build() {
    const { graph, region } = this;
    const root = svg("g");
    for (const loop of graph.loops)
      if (overlaps(loop, region)) root.append(this.#rect("loop", loop, 8));
    this.#addEdges(root);
    const hits = this.#hitsByBlock();
    graph.blocks.forEach((block, index) => {
      if (showsIn(block, region)) root.append(this.#block(index, hits.get(index) ?? []));
    });
    for (const [x, y, text, look] of graph.captions) {
      if (overlaps([x, y, 6 * text.length, 0], region))
        root.append(this.#text(`caption ${look}`, x, y, text));
    }
    return root;
  }

  /**
   * @param {string} className
   * @param {Box} box
   * @param {number} [rx]
   */
  #rect(className, box, rx) {
    const [x, y, width, height] = partIn(box, this.region);
    return svg("rect", { class: className, x, y, width, height, rx });
  }

  /**
   * @param {string | undefined} className
   * @param {number} x
   * @param {number} y
   * @param {(Node | string)[]} children
   */
  #text(className, x, y, ...children) {
    return svg(
      "text",
      { class: className, x: x - this.region[0], y: y - this.region[1] },
      ...children,
    );
  }

  #hitsByBlock() {
    const { graph, overlay, region } = this;
    /** @type {Map<number, SVGElement[]>} */
    const found = new Map();
    const { kind, places = [], tails = [], current = -1 } = overlay.hits ?? {};
    [...places, ...tails].forEach((place, index) => {
      if (!overlaps(linesBox(graph, place), region)) return;
      const looks = [place.defines && "definition", place.isDoubtful && "unsure", index === current && "current"];
      const className = ["hit", `of-${kind}`, ...looks].filter(Boolean).join(" ");
      if (!found.has(place.block)) found.set(place.block, []);
      found.get(place.block)?.push(this.#rect(className, placeBox(graph, place), 3));
    });
    return found;
  }

  /**
   * @param {number} index
   * @param {SVGElement[]} hits
   */
  #block(index, hits) {
    const block = this.graph.blocks[index];
    const roles =
      index === this.overlay.selected ? ["selected"] : (this.overlay.roles.get(index) ?? []);
    const flowLook = lookInFlow(this.overlay.hits, index);
    const className = ["block", block.look, flowLook, ...roles].filter(Boolean).join(" ");
    const group = svg("g", { class: className, "data-block": index, "data-name": block.name });
    if (roles.length > 0) group.append(this.#rect("ring", grown(block.box, 2), 6));
    group.append(this.#rect("box", block.box, 4));
    if (block.head.length > 0) {
      const [x, y, width, height] = grown(block.box, -1);
      group.append(
        this.#rect("bar", [x, y, width, block.rows.length > 0 ? barHeight(block) - 1 : height], 3),
      );
    }
    const [first, last] = linesIn(block, this.region);
    for (let line = first; line < last; line++) group.append(...this.#shades(index, line));
    for (const hit of hits) group.append(hit);
    const isFaded = this.#fadingOf(index);
    for (let line = first; line < last; line++) group.append(this.#line(block, line, isFaded(line)));
    if (roles.length > 0 && index !== this.overlay.selected)
      group.append(this.#roleTag(index, roles));
    return group;
  }

  /**
   * Tells the lines that lie outside a slice, in a block that the slice touches.
   * @param {number} index
   */
  #fadingOf(index) {
    const { hits } = this.overlay;
    const block = this.graph.blocks[index];
    if (hits?.kind !== "slice" || !hits.blocks?.has(index))
      return (/** @type {number} */ line) => hasLook(rowOf(block, line), "faded");
    const own = hits.places.filter((place) => place.block === index);
    return (/** @type {number} */ line) =>
      !own.some((place) => place.line <= line && line <= (place.lastLine ?? place.line));
  }

  /**
   * @param {number} index
   * @param {number} line
   */
  #shades(index, line) {
    const block = this.graph.blocks[index];
    const looks = classesOf(rowOf(block, line)).filter((name) => name !== "fault" && name !== "faded");
    const { selected, line: first } = this.overlay;
    if (index === selected && first >= 0 && line >= first && line <= lastWrappedLine(block, first))
      looks.push("pinned");
    return looks.map((className) => this.#rect(className, lineBox(block, line)));
  }

  /**
   * @param {Block} block
   * @param {number} line
   * @param {boolean} isFaded
   */
  #line(block, line, isFaded) {
    const [x, y] = [block.box[0] + TEXT_INSET, lineBox(block, line)[1] + BASELINE];
    const row = rowOf(block, line);
    if (!row) return this.#text("name", x, y, block.head[line]);
    return this.#text(
      row.look === "fault" ? "fault" : isFaded ? "faded" : undefined,
      x,
      y,
      ...row.text.map((piece) => this.#piece(piece)),
    );
  }

  /** @param {Piece} piece */
  #piece(piece) {
    if (typeof piece === "string") return piece;
    const [text, kind, ref] = piece;
    const isCallee = kind === "global" && ref !== undefined && this.opens(ref);
    return svg("tspan", { class: isCallee ? "global callee" : kind, "data-ref": ref }, text);
  }

  /**
   * @param {number} index
   * @param {string[]} roles
   */
  #roleTag(index, roles) {
    const { kind, blocks } = this.graph;
    /** @type {Record<string, string>} */
    const tags = {
      predecessor: kind === "flow" ? "pred" : RELATION_NAMES[kind].from,
      successor: kind === "flow" ? "succ" : RELATION_NAMES[kind].to,
      dominator: blocks[this.overlay.selected].idom === index ? "idom" : "dom",
    };
    const text = roles.map((role) => tags[role]).join(" ");
    const {
      box: [x, y, width],
      head,
    } = blocks[index];
    const fitsInBar = head.length > 0 && textWidth(head[0] + text) + 2 * TEXT_INSET < width;
    return fitsInBar
      ? this.#text("role", x + width - 6, y + 14, text)
      : this.#text("role above", x + width, y - 6, text);
  }

  /**
   * Any number of edges can share a track, so those that look alike in the region are drawn once.
   * @param {SVGElement} root
   */
  #addEdges(root) {
    const { selected } = this.overlay;
    const [far, near] = [svg("g"), svg("g")];
    const drawn = new Set();
    this.graph.edges.forEach((edge, index) => {
      const runs = runsIn(edge.points, this.region);
      if (runs.length === 0) return;
      const isNear = edge.from === selected || edge.to === selected;
      const key = `${isNear} ${edge.look} ${edge.width} ${runs.map((run) => run.points).join(" ")}`;
      if (!drawn.has(key)) (isNear ? near : far).append(this.#edge(index, runs, isNear));
      drawn.add(key);
    });
    root.append(far, near);
  }

  /**
   * @param {number} index
   * @param {import("./routes.js").Run[]} runs
   * @param {boolean} isNear
   */
  #edge(index, runs, isNear) {
    const { look, width, isStub } = this.graph.edges[index];
    const group = svg("g", {
      class: ["edge", look, isStub && "stub", isNear && "near"].filter(Boolean).join(" "),
      "data-edge": index,
    });
    if (isStub) group.append(...stubShapes(runs[0]));
    for (const run of isStub ? [] : runs) {
      const path = svg("path", { d: pathOf(run), "stroke-dashoffset": run.rest % 10 });
      if (width !== undefined) path.style.strokeWidth = String(width);
      group.append(svg("polyline", { class: "reach", points: run.points.join(" ") }), path);
      if (run.rest === 0) group.append(svg("polygon", { points: arrowheadOf(run) }));
    }
    return group;
  }
}
