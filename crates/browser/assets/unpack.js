// Unpacks the WebAssembly. Browsers offer only deflate, which leaves it a fifth larger than LZMA.
// The names follow the LZMA specification. The input is the bundler's own, so it is not checked.

/* exported unpackLzma */

/**
 * @param {Uint8Array} packed A `.lzma` file whose header gives the unpacked size.
 * @returns {Uint8Array<ArrayBuffer>}
 */
function unpackLzma(packed) {
  const header = new DataView(packed.buffer, packed.byteOffset);
  const [lc, lp, pb] = [packed[0] % 9, Math.floor(packed[0] / 9) % 5, Math.floor(packed[0] / 45)];
  const out = new Uint8Array(header.getUint32(5, true));

  // The range decoder. Its range and code are unsigned, and a typed array keeps them unboxed.
  const coder = Uint32Array.of(0xffffffff, header.getUint32(14));
  const [RANGE, CODE] = [0, 1];
  let read = 18;

  function normalise() {
    if (coder[RANGE] >>> 24) return;
    coder[RANGE] <<= 8;
    coder[CODE] = (coder[CODE] << 8) | packed[read++];
  }

  /** Takes the part of the range above `bound` if the code lies there. @param {number} bound */
  function split(bound) {
    const isAbove = coder[CODE] >= bound;
    if (isAbove) coder[CODE] -= bound;
    return isAbove;
  }

  /** @type {(odds: Uint16Array, at: number) => number} One bit, from which its odds learn. */
  function bit(odds, at) {
    const bound = (coder[RANGE] >>> 11) * odds[at];
    const isOne = split(bound);
    coder[RANGE] = isOne ? coder[RANGE] - bound : bound;
    odds[at] += isOne ? -(odds[at] >> 5) : (2048 - odds[at]) >> 5;
    normalise();
    return isOne ? 1 : 0;
  }

  /** @type {(count: number) => number} Bits at even odds. */
  function direct(count) {
    let value = 0;
    while (count-- > 0) {
      value = 2 * value + Number(split((coder[RANGE] >>>= 1)));
      normalise();
    }
    return value;
  }

  /** @type {(odds: Uint16Array, base: number, count: number) => number} Bits, highest first. */
  function tree(odds, base, count) {
    let node = 1;
    for (let done = 0; done < count; done++) node = 2 * node + bit(odds, base + node);
    return node - (1 << count);
  }

  /** @type {typeof tree} Bits, lowest first. */
  function reversed(odds, base, count) {
    let [bits, value] = [tree(odds, base, count), 0];
    for (; count > 0; count--, bits >>= 1) value = 2 * value + (bits & 1);
    return value;
  }

  /** @param {number} size */
  const even = (size) => new Uint16Array(size).fill(1024);
  const [literals, slots, special, align] = [0x300 << (lc + lp), 256, 115, 16].map(even);
  const [isMatch, isRep0Long, isRep, isRepG0, isRepG1, isRepG2] = [192, 192, 12, 12, 12, 12].map(even);

  /** @returns {(posState: number) => number} */
  function lengths() {
    const [choice, low, middle, high] = [2, 128, 128, 256].map(even);
    return (posState) => {
      if (!bit(choice, 0)) return 2 + tree(low, 8 * posState, 3);
      return bit(choice, 1) ? 18 + tree(high, 0, 8) : 10 + tree(middle, 8 * posState, 3);
    };
  }
  const [matchLength, repLength] = [lengths(), lengths()];

  /** @param {number} length */
  function distance(length) {
    const slot = tree(slots, 64 * Math.min(length - 2, 3), 6);
    if (slot < 4) return slot;
    const count = (slot >> 1) - 1;
    const base = (2 | (slot & 1)) << count;
    return base + (slot < 14 ? reversed(special, base - slot, count) : 16 * direct(count - 4) + reversed(align, 0, 4));
  }

  /** @type {(at: number, expected: number) => number} `expected` is a byte, or -1 for none. */
  function literal(at, expected) {
    const base = 0x300 * (((at & ((1 << lp) - 1)) << lc) + ((out[at - 1] ?? 0) >> (8 - lc)));
    let node = 1;
    for (let place = 7, agrees = expected >= 0; place >= 0; place--) {
      const guess = (expected >> place) & 1;
      node = 2 * node + bit(literals, base + node + (agrees ? (1 + guess) << 8 : 0));
      agrees &&= (node & 1) === guess;
    }
    return node & 0xff;
  }

  /** The last four distances, latest first, each less one. */
  const reps = [0, 0, 0, 0];
  for (let at = 0, state = 0; at < out.length; ) {
    const posState = at & ((1 << pb) - 1);
    const afterLiteral = state < 7;
    if (!bit(isMatch, 16 * state + posState)) {
      out[at] = literal(at, afterLiteral ? -1 : out[at - reps[0] - 1]);
      at++;
      state = state < 4 ? 0 : state - (state < 10 ? 3 : 6);
      continue;
    }
    let length = 1;
    if (!bit(isRep, state)) {
      length = matchLength(posState);
      reps.pop();
      reps.unshift(distance(length));
      state = afterLiteral ? 7 : 10;
    } else {
      const which = bit(isRepG0, state) && 1 + (bit(isRepG1, state) && 1 + bit(isRepG2, state));
      const isShort = which === 0 && !bit(isRep0Long, 16 * state + posState);
      reps.unshift(...reps.splice(which, 1));
      if (!isShort) length = repLength(posState);
      state = afterLiteral ? (isShort ? 9 : 8) : 11;
    }
    for (; length > 0; length--, at++) out[at] = out[at - reps[0] - 1];
  }
  return out;
}
