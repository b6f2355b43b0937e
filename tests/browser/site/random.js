// Evenings drawn from a seed, as lines of a log.

const SEATS = ["N", "E", "S", "W"];
const NAMES = ["Anna", "Bo", "Carl", "Dorte", "Åse", "Søren"];

export class Dice {
  #state;

  constructor(seed) {
    this.#state = seed;
  }

  /** A whole number from 0 up to `limit`, from the high bits of a linear congruential sequence. */
  below(limit) {
    this.#state = (Math.imul(this.#state, 1664525) + 1013904223) >>> 0;
    return Math.floor((this.#state / 2 ** 32) * limit);
  }

  pick(...choices) {
    return choices[this.below(choices.length)];
  }

  /** A deal that can have happened, with a result near its contract. */
  deal() {
    if (this.below(20) === 0) return "pass";
    const [level, strain] = [this.pick(1, 2, 2, 3, 3, 4, 4, 5, 6, 7), this.pick("C", "D", "H", "S", "NT")];
    const margin = Math.min(this.pick(-4, -2, -1, -1, 0, 0, 0, 1, 1, 2), 7 - level);
    const points = strain === "NT" ? 150 : this.pick(100, 150);
    const honours = this.below(10) === 0 ? ` honours ${points} ${this.pick(...SEATS)}` : "";
    const result = margin === 0 ? "=" : `${margin > 0 ? "+" : ""}${margin}`;
    return `${this.pick(...SEATS)} ${level}${strain}${this.pick("", "", "", "", "X", "XX")} ${result}${honours}`;
  }

  players() {
    const left = [...NAMES];
    return `players: ${SEATS.map(() => left.splice(this.below(left.length), 1)).join(", ")}`;
  }

  /** Any game, with any switches, and with stops, adjustments and new partners among its deals. */
  evening(entries) {
    const entry = () => {
      const kind = this.below(25);
      if (kind === 0) return ["end", this.players()];
      if (kind === 1) return `adjust ${this.pick("NS", "EW")} ${10 * (1 + this.below(30))} a revoke`;
      return kind === 2 ? `dealer: ${this.pick(...SEATS)}` : this.deal();
    };
    return [
      `game: ${this.pick("rubber", "rubber", "chicago", "chicago-duplicate", "duplicate")}`,
      `honours: ${this.pick("yes", "no")}`,
      `doubles: ${this.pick("yes", "yes", "no")}`,
      `vulnerable: ${this.pick("dealer", "non-dealer")}`,
      `scale: ${this.pick("modern", "old")}`,
      `stake: ${this.pick("0.25", "1", "7.50")}`,
      `rounding: ${this.pick("up", "down", "none")}`,
      this.players(),
      ...Array.from({ length: entries }, entry).flat(),
    ];
  }
}
