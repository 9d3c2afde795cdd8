// Files as they arrive, by a drop or a chooser, and as they leave.
import { about } from "./about.js";
import { toast } from "./dialogs.js";
import { byIdAs, html } from "./dom.js";
import { word } from "./words.js";

/** @typedef {[path: string, file: File]} Found */
/** @typedef {(files: NamedFile[]) => unknown} Taker */

/** @param {FileSystemEntry} entry @returns {Promise<Found[]>} */
async function filesUnder(entry) {
  if (entry.isFile) {
    const file = await new Promise((resolve, reject) =>
      /** @type {FileSystemFileEntry} */ (entry).file(resolve, reject),
    );
    return [[entry.fullPath.slice(1), file]];
  }
  const reader = /** @type {FileSystemDirectoryEntry} */ (entry).createReader();
  const found = [];
  for (;;) {
    /** @type {FileSystemEntry[]} */
    const some = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (some.length === 0) return found;
    for (const child of some) found.push(...(await filesUnder(child)));
  }
}

/** Says so if they are too much. @param {{size: number}[]} contents */
export function fit(contents) {
  const fits = contents.reduce((sum, { size }) => sum + size, 0) < 0.98 * about.most_bytes;
  if (!fits) toast(word("tooLarge", about.most_bytes >> 20));
  return fits;
}

/** Copies them, since a file on disk may change or go. @param {Promise<Found[]>} finding @param {Taker} take */
async function handOver(finding, take) {
  const files = [];
  try {
    const found = (await finding).filter(([path]) => !/(^|\/)(\.|__MACOSX\/)/.test(path));
    if (!fit(found.map(([, file]) => file))) return;
    found.sort(([a], [b]) => a.localeCompare(b, "en", { numeric: true }));
    for (const [path, file] of found)
      files.push({ name: path.normalize(), content: new Blob([await file.arrayBuffer()]) });
  } catch (error) {
    return toast(word("unreadable", String(error)));
  }
  if (files.length === 0) return toast(word("noFiles"));
  await take(files);
}

/** @param {string} id Of a file input. @param {Taker} take */
export function onChosen(id, take) {
  const input = byIdAs(id, HTMLInputElement);
  input.addEventListener("change", async () => {
    /** @type {Found[]} */
    const found = [...(input.files ?? [])].map((file) => [
      file.webkitRelativePath || file.name,
      file,
    ]);
    await handOver(Promise.resolve(found), take);
    input.value = "";
  });
}

/** Anywhere on the page. @param {Promise<unknown>} ready @param {Taker} take */
export function onDropped(ready, take) {
  const hasFiles = (/** @type {DragEvent} */ event) => event.dataTransfer?.types.includes("Files");
  const showTarget = (/** @type {boolean} */ shows) =>
    document.body.classList.toggle("dropping", shows);
  window.addEventListener("dragleave", ({ relatedTarget }) => relatedTarget || showTarget(false));
  window.addEventListener(
    "dragover",
    (event) => hasFiles(event) && showTarget(true) && event.preventDefault(),
  );
  window.addEventListener("drop", (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    showTarget(false);
    const finding = [...(event.dataTransfer?.items ?? [])].map((item) => {
      const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
      return entry ? filesUnder(entry) : /** @type {Found[]} */ (file ? [[file.name, file]] : []);
    });
    handOver(
      Promise.all([Promise.all(finding), ready]).then(([found]) => found.flat()),
      take,
    );
  });
}

/** A name that any file system takes. @param {string[]} parts */
export const fileName = (...parts) =>
  parts
    .map((part) =>
      part
        .replace(/[^\p{L}\p{N}-]+/gu, " ")
        .trim()
        .replaceAll(" ", "_")
        .slice(0, 40),
    )
    .filter(Boolean)
    .join("-");

/** @param {string} name @param {Blob} content */
export function saveFile(name, content) {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
