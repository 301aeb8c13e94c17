// A question: a button for each option, and the reply to the one that was chosen.

import { icon, sayOnce } from "./controls.js";
import { h, withCode } from "./dom.js";

/** @type {Record<string, View<QuestionShown>>} */
export const views = { question: { draw, after } };

/** @param {QuestionShown} question @param {Ui} ui */
function draw(question, ui) {
  const { prompt, options, reply } = question;
  const long = options.some((option) => option.length > 14);
  return h(
    "div.cw-frame.cw-question",
    { role: "group", "aria-label": question.title, "data-tone": reply.tone },
    prompt && h("p.cw-line", {}, withCode(prompt)),
    h(
      "div.cw-options",
      { "data-long": long },
      options.map((option, i) => choice(question, option, i, ui)),
    ),
    h(
      "div.cw-reply",
      {},
      h("p", {}, h("b", {}, reply.title), " ", withCode(reply.message)),
      folded(reply.hints, "Show a hint"),
    ),
  );
}

/** @param {QuestionShown} question @param {string} option @param {number} i @param {Ui} ui */
function choice({ choice: chosen, reply }, option, i, ui) {
  const judged = option === chosen && reply.tone !== "calm";
  const letter = String.fromCharCode("A".charCodeAt(0) + i);
  const mark = judged ? icon(reply.tone === "right" ? "tick" : "cross") : letter;
  const tap = () => ui.send({ type: "choose", option });
  return h(
    "button.cw-option",
    { "aria-pressed": option === chosen, does: { tap } },
    h("span.cw-letter", { "aria-hidden": true }, mark),
    h("span", {}, withCode(option)),
  );
}

/** Each hint lies inside the one before. @param {string[]} hints @param {string} label
 * @returns {Child} */
function folded([first, ...rest], label) {
  if (!first) return null;
  return h("details", {}, h("summary", {}, label), withCode(first), folded(rest, "One more"));
}

/** @param {QuestionShown} question @param {Ui} ui */
function after({ reply }, ui) {
  sayOnce(ui, `${reply.title} ${reply.message}`);
}
