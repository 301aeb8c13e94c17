// The host's choices, such as how to play and how many sit at a table.

import { button } from "../core/controls.js";
import { h } from "../core/dom.js";
import { grouped } from "../core/words.js";

/** One button for each option, of which one is pressed.
 * @template {string | number} T
 * @param {string} label @param {T[]} options @param {T} chosen @param {(option: T) => void} choose */
export function choice(label, options, chosen, choose) {
  if (options.length < 2) return null;
  const buttons = options.map((option) =>
    button(typeof option === "number" ? grouped(option) : option, () => choose(option), {
      "aria-pressed": option === chosen,
    }),
  );
  const named = { role: "group", "aria-label": label };
  return h("div.room-choice", named, h("span", { "aria-hidden": true }, label), buttons);
}

/** @param {Lobby} lobby @param {Send} send */
export function choices({ modes, mode, sizes, size }, send) {
  return [
    choice("Play", modes, mode, (each) => send({ type: "mode", mode: each })),
    choice("Seats at a table", sizes, size, (each) => send({ type: "size", size: each })),
  ];
}
