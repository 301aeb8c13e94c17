// Telling a learner's work from what was published, and carrying it into a corrected lesson.

import { crc32 } from "./zip.js";

const textOf = (/** @type {Cell} */ cell) => [cell.source].flat().join("");
const checksum = (/** @type {Cell} */ cell) => crc32(new TextEncoder().encode(textOf(cell)));
const editionOf = (/** @type {Notebook} */ { metadata }) => metadata?.cookiewidgets?.edition ?? [];

/** @param {Notebook} mine @param {Notebook} published */
export function isOutOfDate(mine, published) {
  return editionOf(published).length > 0 && `${editionOf(mine)}` !== `${editionOf(published)}`;
}

/** Each cell that the learner wrote or changed, and each kept answer, as text.
 * @param {Notebook} notebook */
export function workIn(notebook) {
  const given = new Map(editionOf(notebook));
  return notebook.cells.flatMap((cell) => [
    ...(given.get(cell.id) === checksum(cell) ? [] : [textOf(cell)]),
    ...Object.entries(cell.metadata?.cookiewidgets?.answers ?? {}).map((a) => JSON.stringify(a)),
  ]);
}

/** The published lesson, with the learner's work in it. Where both changed a cell, both stay.
 * @param {Notebook} mine @param {Notebook} published @returns {Notebook} */
export function merged(mine, published) {
  const given = new Map(editionOf(mine));
  const cells = structuredClone(published.cells);
  let after = -1; // Where the learner's last cell went.
  for (const cell of mine.cells) {
    const at = cells.findIndex(({ id }) => id === cell.id);
    const edited = given.get(cell.id) !== checksum(cell);
    if (at < 0) {
      if (edited || cell.metadata.cookiewidgets) cells.splice(++after, 0, cell);
    } else if ([given.get(cell.id), checksum(cell)].includes(checksum(cells[at]))) {
      cells[at] = cell;
      after = at;
    } else if (edited) {
      cells.splice(at + 1, 0, { ...cell, id: `yours-${checksum(cell)}-${at}` });
      after = at + 1;
    } else {
      cells[at].metadata = { ...cells[at].metadata, cookiewidgets: cell.metadata.cookiewidgets };
      after = at;
    }
  }
  return JSON.parse(JSON.stringify({ ...published, cells }));
}
