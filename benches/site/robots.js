// The robots and the solver in their Worker, beside the program in $STREGEN.
import { execFileSync } from "node:child_process";

import { FIRST_DEAL, STRAINS, askWorker, solvedDeals } from "../../tests/browser/cards.js";
import { STREGEN } from "../../tests/browser/support.js";
import { atMost, withPhone, within } from "./measure.js";

const deals = solvedDeals().slice(0, 30);
const strains = Object.values(STRAINS);
/** @param {{ seconds: number }[]} replies */
const seconds = (replies) => replies.map((reply) => reply.seconds);
/** @param {number[]} figures */
const sum = (figures) => figures.reduce((a, b) => a + b);

await withPhone(async (phone) => {
  /** The first question also starts the module, and is not counted. @param {object[]} questions */
  const ask = async (questions) => (await phone.evaluate(askWorker, [questions.at(-1), ...questions])).slice(1);

  const leads = deals.map(({ hands }, at) => ({ "each-card": { hands: hands.join(" "), declarer: "S", strain: strains[at % 5], cards: [] } }));
  atMost("one contract, median s", within(seconds(await ask(leads))), 0.5);

  const rows = seconds(await ask(deals.flatMap(({ hands }) => strains.map((strain) => ({ "each-declarer": { hands: hands.join(" "), strain } })))));
  atMost("all 20 counts, median s", within(deals.map((_, at) => sum(rows.slice(5 * at, 5 * at + 5)))), 3);
  const [input, start] = [deals.map(({ deal }) => `[Deal "${deal}"]\n`).join("\n"), performance.now()];
  execFileSync(STREGEN, ["solve", "-", "--json", "--threads", "1"], { input, stdio: "pipe" });
  atMost("the solver's time beside the program's", sum(rows) / ((performance.now() - start) / 1000), 2);

  const fresh = deals.slice(0, 8).map(({ hands }) => ({ terms: FIRST_DEAL, hands: hands.join(" "), moves: [] }));
  const played = await phone.evaluate(askWorker, fresh.map((deal) => ({ "four-robots": { deal, seed: 1 } })));
  const cards = fresh.flatMap((deal, at) => {
    const moves = played[at].answer["four-robots"];
    const turns = moves.map(([seat], made) => ({ advice: { deal: { ...deal, moves: moves.slice(0, made) }, seat, people: Array(4).fill(false), seed: 1 } }));
    return moves.length > 52 ? turns.slice(-52) : [];
  });
  const replies = await ask(cards);
  atMost(`95% of ${cards.length} cards, s`, within(seconds(replies), 0.95), 1);
  atMost("the module's memory, MB", replies.at(-1).bytes / 1e6, 300);
});
