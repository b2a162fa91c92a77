const VARINT_DIGITS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

/**
 * A digit has five bits of a number, lowest first. A digit of 32 or more says that another follows.
 * @param {string} code
 */
function readVarints(code) {
  const values = new Uint8Array(128);
  for (let i = 0; i < VARINT_DIGITS.length; i++) values[VARINT_DIGITS.charCodeAt(i)] = i;
  const numbers = [];
  let [number, weight] = [0, 1];
  for (let at = 0; at < code.length; at++) {
    const digit = values[code.charCodeAt(at)];
    number += (digit % 32) * weight;
    weight *= 32;
    if (digit >= 32) continue;
    numbers.push(number);
    number = 0;
    weight = 1;
  }
  return numbers;
}

/** Reads the sequences of symbols that writers/lz77.cpp has written. */
export class Lz77Decoder {
  #history = new Uint32Array(1024);
  #size = 0;
  #distance = 0;
  /** Where each sequence starts in the history, and where the last one ends. */
  #bounds = [0];

  get count() {
    return this.#bounds.length - 1;
  }

  /** @param {number} index */
  sequence(index) {
    return this.#history.subarray(this.#bounds[index], this.#bounds[index + 1]);
  }

  /** @param {string} code The next sequence. */
  add(code) {
    const numbers = readVarints(code);
    for (let at = 0; at < numbers.length; ) {
      const literals = numbers[at++];
      this.#reserve(literals);
      for (let i = 0; i < literals; i++) this.#history[this.#size++] = numbers[at++];
      const match = numbers[at++];
      if (match % 2 === 1) this.#distance = numbers[at++];
      this.#copy(Math.floor(match / 2));
    }
    this.#bounds.push(this.#size);
  }

  /**
   * A match may run on into its own copy, so the symbols are copied one by one.
   * @param {number} length
   */
  #copy(length) {
    this.#reserve(length);
    const [history, distance, end] = [this.#history, this.#distance, this.#size + length];
    for (let at = this.#size; at < end; at++) history[at] = history[at - distance];
    this.#size = end;
  }

  /** @param {number} more */
  #reserve(more) {
    if (this.#size + more <= this.#history.length) return;
    const larger = new Uint32Array(2 * (this.#size + more));
    larger.set(this.#history);
    this.#history = larger;
  }
}
