// All of a learner's work as one zip file, and back again. Bringing it back overwrites nothing.

import { workIn } from "./editions.js";
import { earlierName, store, storedFiles } from "./storage.js";
import { unzip, zip } from "./zip.js";

const MOST_BYTES = 100_000_000;
const CLUTTER = /(^|\/)(\.|__MACOSX|__pycache__)|\/$|^\//;

/** @returns {Promise<string>} what to tell the learner */
export async function downloadAll() {
  const files = (await storedFiles()).filter(({ type }) => type !== "directory");
  if (!files.length) return "There is no work here yet. Open a lesson to begin.";
  const link = document.createElement("a");
  link.href = URL.createObjectURL(zip(new Map(files.map((file) => [file.path, bytesOf(file)]))));
  link.download = `my-cookie-work-${new Date().toLocaleDateString("sv")}.zip`;
  link.click();
  return `Downloaded ${counted(files.length)}, in ${link.download}.`;
}

/** @param {File[]} chosen zips, or single files @returns {Promise<string>} */
export async function bringBack(chosen) {
  const arriving = (await Promise.all(chosen.map(filesIn))).flat();
  const here = new Map((await storedFiles()).map((file) => [file.path, file]));
  const taken = new Set([...here.keys(), ...arriving.map(({ path }) => path)]);
  const earlier = arriving.flatMap((file) => {
    const old = here.get(file.path);
    if (!old || !wouldBeLost(old, file)) return [];
    const path = earlierName(file.path, taken);
    return [{ ...old, path, name: nameOf(path) }];
  });
  await store([...arriving.flatMap(({ path }) => foldersOf(path)), ...earlier, ...arriving]);
  const kept = earlier.map(({ path }) => ` What was here is now \u201c${path}\u201d in My files.`);
  return `Brought back ${counted(arriving.length)}.${kept.join("")}`;
}

/** @param {StoredFile} old @param {StoredFile} arriving */
function wouldBeLost(old, arriving) {
  if (old.format !== "json" || arriving.format !== "json")
    return bytesOf(old).join() !== bytesOf(arriving).join();
  const coming = new Set(workIn(arriving.content));
  return workIn(old.content).some((piece) => !coming.has(piece));
}

/** @param {File} file @returns {Promise<StoredFile[]>} */
async function filesIn(file) {
  try {
    if (file.size > MOST_BYTES) throw new RangeError("It is too large.");
    const content = await file.arrayBuffer();
    if (!/\.zip$/i.test(file.name)) return [asStored(file.name, new Uint8Array(content))];
    const inside = [...(await unzip(content, MOST_BYTES))].filter(([path]) => !CLUTTER.test(path));
    return inside.map(([path, bytes]) => asStored(path, bytes));
  } catch {
    throw new Error(
      `Nothing was changed: ${file.name} is damaged, or over ${MOST_BYTES / 1e6} MB. ` +
        "Choose the zip that \u201cDownload all my work\u201d gave you, or a notebook.",
    );
  }
}

/** @param {string} path @param {Uint8Array} bytes @returns {StoredFile} */
function asStored(path, bytes) {
  const file = { ...entry(path), size: bytes.length };
  if (!/\.ipynb$/i.test(path)) {
    const letters = Array.from(bytes, (byte) => String.fromCharCode(byte)).join("");
    return { ...file, type: "file", format: "base64", content: btoa(letters) };
  }
  const content = JSON.parse(new TextDecoder().decode(bytes));
  if (!Array.isArray(content.cells)) throw new TypeError("It is not a notebook.");
  return { ...file, type: "notebook", format: "json", content };
}

/** @param {string} path @returns {StoredFile[]} */
function foldersOf(path) {
  return [...path.matchAll(/\//g)].map(({ index }) => {
    return { ...entry(path.slice(0, index)), type: "directory", format: "json", content: [] };
  });
}

/** @param {string} path */
function entry(path) {
  const now = new Date().toISOString();
  return {
    name: nameOf(path),
    path,
    created: now,
    last_modified: now,
    writable: true,
    mimetype: "",
  };
}

/** @param {StoredFile} file */
function bytesOf({ format, content }) {
  if (format === "base64") return Uint8Array.from(atob(content), (letter) => letter.charCodeAt(0));
  return new TextEncoder().encode(format === "json" ? JSON.stringify(content, null, 1) : content);
}

const nameOf = (/** @type {string} */ path) => path.slice(path.lastIndexOf("/") + 1);
const counted = (/** @type {number} */ files) => `${files} ${files === 1 ? "file" : "files"}`;
