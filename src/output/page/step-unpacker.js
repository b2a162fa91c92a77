import { Lz77Decoder } from "./lz77.js";

/**
 * Maps 0, 1, 2, 3, ... to 0, -1, 1, -2, ...
 * @param {number} symbol
 */
function fromZigzag(symbol) {
  return (symbol >>> 1) ^ -(symbol & 1);
}

/** Restores the JSON of a timeline's steps, which writers/step_packer.cpp has packed. */
export class StepUnpacker {
  #decoder = new Lz77Decoder();
  /** @type {string[]} The texts that stand between numbers. */
  #fragments = [];
  /** @type {number[]} By fragment, the series of the number after it. */
  #series = [];

  /** @param {Step[]} steps */
  constructor(steps) {
    this.steps = steps;
  }

  /** @param {number} index */
  jsonOf(index) {
    while (this.#decoder.count <= index) this.#read(this.steps[this.#decoder.count]);
    const symbols = this.#decoder.sequence(index);
    const latest = new Int32Array(10);
    let json = this.#fragments[symbols[0]];
    for (let at = 1; at < symbols.length; at += 2) {
      const series = this.#series[symbols[at - 1]];
      const number = latest[series] + fromZigzag(symbols[at]);
      if (series !== 0) latest[series] = number;
      json += number + this.#fragments[symbols[at + 1]];
    }
    return json;
  }

  /** @param {Step} step */
  #read(step) {
    const [code, ...fragments] = (step.source.textContent ?? "").split("\t");
    this.#decoder.add(code);
    for (const fragment of fragments) {
      this.#series.push(Number(fragment[0]));
      this.#fragments.push(fragment.slice(1));
    }
  }
}
