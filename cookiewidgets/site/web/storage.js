// The files that JupyterLite keeps in this browser. It names its database for the site's address,
// so two sites on one host do not mix.

export const SITE = new URL("../../../", import.meta.url);
export const NOT_KEPT =
  "This browser will not keep your work. Press Download in each lesson before you leave it.";
const STORE = "files";

/** @param {string} file */
export function lessonAddress(file) {
  return new URL(`notebooks/index.html?path=${encodeURIComponent(file)}`, SITE).href;
}

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
function answer(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** @param {number} [version] @returns {Promise<IDBDatabase>} */
async function database(version) {
  const request = indexedDB.open(`JupyterLite Storage - ${SITE.pathname}`, version);
  request.onupgradeneeded = () => request.result.createObjectStore(STORE);
  const opened = await answer(request);
  if (opened.objectStoreNames.contains(STORE)) return opened;
  opened.close();
  return database(opened.version + 1);
}

/** @returns {Promise<StoredFile[]>} */
export async function storedFiles() {
  const opened = await database();
  return answer(opened.transaction(STORE).objectStore(STORE).getAll()).finally(() =>
    opened.close(),
  );
}

/** All of them are stored, or none. @param {StoredFile[]} files */
export async function store(files) {
  const opened = await database();
  const writing = opened.transaction(STORE, "readwrite");
  for (const file of files) writing.objectStore(STORE).put(file, file.path);
  await new Promise((resolve, reject) => {
    writing.oncomplete = resolve;
    writing.onabort = () => reject(new Error(`Nothing was brought back. ${NOT_KEPT}`));
  }).finally(() => opened.close());
}

/** Another name for a file, which is not taken. @param {string} path @param {Set<string>} taken */
export function earlierName(path, taken) {
  for (let n = 1; ; n++) {
    const name = path.replace(/(\.\w+)?$/, ` (earlier${n > 1 ? ` ${n}` : ""})$1`);
    if (!taken.has(name)) return name;
  }
}
