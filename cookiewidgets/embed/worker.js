// Runs Pyodide from files in memory, and passes messages between the page and stage.py.

export {};

const HOME = "https://pyodide.invalid/"; // Never fetched: Pyodide only needs it to look like a URL.

/** @param {{source: string, filename: string, files: Record<string, ArrayBuffer>}} job */
async function start({ source, filename, files }) {
  /** @param {string} name @param {string} type */
  const blob = (name, type) => new Blob([files[name]], { type });
  /** @param {string} name */
  const load = (name) => import(URL.createObjectURL(blob(name, "text/javascript")));
  globalThis.fetch = async (url) => {
    const name = String(url).replace(HOME, "");
    if (!files[name]) throw new TypeError(`A game in a page cannot fetch ${url}.`);
    return new Response(blob(name, name.endsWith(".wasm") ? "application/wasm" : ""));
  };

  // Where WebAssembly is forbidden, Pyodide would hang in silence. An empty module says so.
  await WebAssembly.compile(new Uint8Array([0, 97, 115, 109, 1, 0, 0, 0]));
  const [loader, emscripten] = await Promise.all([load("pyodide.mjs"), load("pyodide.asm.mjs")]);
  const pyodide = await loader.loadPyodide({
    indexURL: HOME,
    createPyodideModule: emscripten.default,
    env: { PYTHONDONTWRITEBYTECODE: "1" },
  });
  pyodide.unpackArchive(files["package.zip"], "zip");
  const stage = pyodide.pyimport("cookiewidgets.embed.stage").Stage(source, filename);
  self.onmessage = ({ data }) => self.postMessage(stage.answer(data));
  self.postMessage(stage.answer("null"));
}

self.onmessage = ({ data }) =>
  start(data).catch((error) => {
    const lines = String(error.message ?? error).trim();
    self.postMessage({ error: lines.slice(lines.lastIndexOf("\n") + 1) });
  });
