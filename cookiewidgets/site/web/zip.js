// Just enough of the zip format to write a learner's files, and to read them back.

const [FILE, LISTED, END] = [0x04034b50, 0x02014b50, 0x06054b50];
const [UTF8, DEFLATED, FIRST_DAY] = [0x800, 8, 33];
const CRC = Array.from({ length: 256 }, (_, byte) => {
  let value = byte;
  for (let bit = 0; bit < 8; bit++) value = (value >>> 1) ^ (value & 1 ? 0xedb88320 : 0);
  return value;
});

/** @typedef {Uint8Array<ArrayBuffer>} Bytes */

/** @param {Uint8Array} bytes */
export function crc32(bytes) {
  return ~bytes.reduce((sum, byte) => CRC[(sum ^ byte) & 255] ^ (sum >>> 8), -1) >>> 0;
}

/** Numbers of so many bytes each, the low byte first. @param {[size: number, value: number][]} fields */
function packed(...fields) {
  const bytes = fields.flatMap(([size, value]) =>
    Array.from({ length: size }, (_, i) => (i < 4 ? value >>> (8 * i) : 0)),
  );
  return new Uint8Array(bytes);
}

/** @param {Map<string, Bytes>} files */
export function zip(files) {
  let [body, listing] = [new Blob(), new Blob()];
  for (const [path, content] of files) {
    const name = new TextEncoder().encode(path);
    const sizes = packed([4, content.length], [4, content.length], [2, name.length], [2, 0]);
    const about = packed([2, 20], [2, UTF8], [4, 0], [2, FIRST_DAY], [4, crc32(content)]);
    const [start, place] = [packed([4, LISTED], [2, 20]), packed([10, 0], [4, body.size])];
    listing = new Blob([listing, start, about, sizes, place, name]);
    body = new Blob([body, packed([4, FILE]), about, sizes, name, content]);
  }
  const counts = packed([4, END], [4, 0], [2, files.size], [2, files.size]);
  const end = packed([4, listing.size], [4, body.size], [2, 0]);
  return new Blob([body, listing, counts, end], { type: "application/zip" });
}

/** Throws if it is damaged, or holds more than `most` bytes.
 * @param {ArrayBuffer} archive @param {number} most @returns {Promise<Map<string, Bytes>>} */
export async function unzip(archive, most) {
  const view = new DataView(archive);
  const short = (/** @type {number} */ at) => view.getUint16(at, true);
  const long = (/** @type {number} */ at) => view.getUint32(at, true);
  let end = archive.byteLength - 22;
  while (long(end) !== END) end--;
  const files = new Map();
  for (let [at, left, room] = [long(end + 16), short(end + 10), most]; left > 0; left--) {
    const name = new TextDecoder().decode(archive.slice(at + 46, at + 46 + short(at + 28)));
    const head = long(at + 42);
    const start = head + 30 + short(head + 26) + short(head + 28);
    room -= long(at + 24);
    if (room < 0) throw new RangeError("It is too large.");
    const stream = new Blob([archive.slice(start, start + long(at + 20))]).stream();
    const inflating = short(at + 10) === DEFLATED && new DecompressionStream("deflate-raw");
    const content = new Response(inflating ? stream.pipeThrough(inflating) : stream);
    files.set(name, new Uint8Array(await content.arrayBuffer()));
    if (crc32(files.get(name)) !== long(at + 16)) throw new RangeError("It is damaged.");
    at += 46 + short(at + 28) + short(at + 30) + short(at + 32);
  }
  return files;
}
