// The arrow keys move between controls, and each control may have keys of its own.

import { behaviorOf } from "./dom.js";

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @param {HTMLElement} root @param {() => void} putBack what Escape does */
export function listenToKeys(root, putBack) {
  root.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const element = /** @type {HTMLElement} */ (event.target);
    const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
    const own = behaviorOf(element).keys?.[key];
    if (own) own();
    else if (key === "Escape") putBack();
    else if (key in ARROWS && element.matches("button, [role=slider]"))
      neighbor(root, element, key)?.focus();
    else if (!(event.repeat && key === "Enter")) return; // A held key is one press.
    event.preventDefault();
    event.stopPropagation();
  });
}

/** The nearest control that way, straight ahead if there is one.
 * @param {HTMLElement} root @param {HTMLElement} from @param {string} arrow */
function neighbor(root, from, arrow) {
  const [dx, dy] = ARROWS[arrow];
  const [x, y] = center(from);
  /** @type {NodeListOf<HTMLElement>} */
  const controls = root.querySelectorAll("button:enabled, [role=slider]");
  const ahead = [...controls].flatMap((element) => {
    const [otherX, otherY] = center(element);
    const along = (otherX - x) * dx + (otherY - y) * dy;
    const across = Math.abs((otherX - x) * dy + (otherY - y) * dx);
    return along > 20 ? [{ element, distance: along + (dx ? 4 : 1.5) * across }] : [];
  });
  return ahead.sort((a, b) => a.distance - b.distance)[0]?.element;
}

/** @param {Element} element */
function center(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}
