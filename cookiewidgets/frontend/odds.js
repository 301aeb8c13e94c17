// The odds panel: where each missing card may be, and the chance of finishing each stack soon.

import { face } from "./cards.js";
import { h } from "./dom.js";

/** @type {Record<string, View<OddsShown>>} */
export const views = { odds: { draw } };

/** @param {OddsShown} odds @param {Ui} ui */
function draw(odds, ui) {
  const goals = odds.goals.map((each) => goal(odds, each, ui));
  const slim = odds.stacks <= 6 ? "two" : odds.stacks <= 9 && "three"; // Players' worth of stacks.
  const waiting = odds.over ? "The game is over." : "Pick up a stack to see its odds.";
  return h(
    "div.cw-odds",
    { role: "group", "aria-label": "Live odds", "data-slim": slim },
    h(
      "div.cw-goals",
      { style: `--stacks:${odds.stacks}` },
      goals.length ? goals : h("p.cw-waiting", {}, waiting),
    ),
    legend(odds),
  );
}

/** @param {OddsShown} odds */
function legend({ goals }) {
  const trials = goals.length ? Math.min(...goals.map((each) => each.trials)) : "many";
  return h(
    "p.cw-news",
    {},
    "Percentages come from what you have seen. ",
    goals.some(({ rows }) => rows[0].truth !== null) && "A ring marks where each card really is. ",
    `Real game: in ${trials} imagined games you work on that stack alone, `,
    "and rivals play greedily. Model: the sheet is dealt afresh each turn.",
  );
}

/** @param {OddsShown} odds @param {OddsGoal} shown @param {Ui} ui */
function goal(odds, shown, ui) {
  const { stack, character, rows, model, real, trials } = shown;
  const title = `Stack ${stack + 1} lacks ${rows.length} ${character} card${rows.length > 1 ? "s" : ""}`;
  const [value, low, high] = real;
  const range = `95% interval ${low}% to ${high}%`;
  return h(
    "div.cw-goal",
    { key: `goal-${stack}`, "data-trials": trials },
    h("b", {}, title),
    h("div.cw-scroll", { tabindex: 0, role: "group", "aria-label": title }, places(odds, rows, ui)),
    h("div.cw-soon", {}, h("b", {}, `Any set within ${odds.soon} rounds`), h("small", {}, range)),
    meter("Real game", value, trials ? `${value}%` : "", h("i", { style: span(low, high) })),
    meter("Model", model, `${model}%`),
  );
}

/** @param {number} from @param {number} to */
function span(from, to) {
  return `left:${from}%;width:${to - from}%`;
}

/** @param {string} name @param {number} value @param {string} text @param {Child} [whisker] */
function meter(name, value, text, whisker) {
  const track = h("span.cw-track", {}, h("span", { style: span(0, value) }), whisker);
  return h(
    "div.cw-meter",
    { "data-model": !whisker },
    h("span", {}, name),
    track,
    h("b", {}, text),
  );
}

/** @param {OddsShown} odds @param {OddsGoal["rows"]} rows @param {Ui} ui */
function places({ owners }, rows, ui) {
  const tall = { rowspan: 2, scope: "col" };
  const names = owners.map(([name, stacks]) =>
    h("th.cw-owner", { colspan: stacks.length, scope: "colgroup", title: name }, name),
  );
  const numbers = owners.flatMap(([, stacks]) =>
    stacks.map((i) => h("th", { scope: "col" }, i + 1)),
  );
  return h(
    "table",
    {},
    h(
      "thead",
      {},
      h("tr", {}, h("th", tall, "Card"), h("th", tall, "Sheet"), names),
      h("tr", {}, numbers),
    ),
    h(
      "tbody",
      {},
      rows.map((row) => whereabouts(row, ui)),
    ),
  );
}

/** @param {OddsGoal["rows"][number]} row @param {Ui} ui */
function whereabouts({ card, chances, truth }, ui) {
  const [color, character] = card.split("-");
  const name = [color, h("span.cw-unseen", {}, ` ${character}`)];
  const cells = chances.map((chance, i) =>
    h(
      "td",
      { style: `--chance:${chance / 100}`, "data-truth": i === truth },
      chance ? `${chance}%` : h("span.cw-unseen", {}, "0%"),
      i === truth && h("span.cw-unseen", {}, ", really here"),
    ),
  );
  return h(
    "tr",
    { key: card },
    h("th", { scope: "row" }, h("span.cw-wanted", {}, face(ui, card), name)),
    cells,
  );
}
