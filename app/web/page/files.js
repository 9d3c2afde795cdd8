// Files as they arrive, by a drop or a chooser, and as they leave.
import { about } from "./connection.js";
import { toast } from "./dialogs.js";
import { byId, byIdAs, html } from "./dom.js";
import { word } from "./words.js";
import { isWorkFile } from "./work/work_file.js";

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

/** @param {string} path */
export const isHidden = (path) => /(^|\/)(\.[^./]|__MACOSX\/)/.test(path);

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
    const found = (await finding).filter(([path]) => !isHidden(path));
    // A file of saved work is not sent to the service, and has a limit of its own.
    const isWork = found.length === 1 && (await isWorkFile(found[0][1]));
    if (!isWork && !fit(found.map(([, file]) => file))) return;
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

/** Where the clipboard has text too, as from a word processor, that is what was meant. @param {string} id @param {Taker} take */
export function onPastedFiles(id, take) {
  byId(id).addEventListener("paste", (event) => {
    const files = [...(event.clipboardData?.files ?? [])];
    const text = event.clipboardData?.getData("text/plain").trim() ?? "";
    if (
      files.length === 0 ||
      (text && !/^(file|https?):\S+$/.test(text) && !text.includes(files[0].name))
    )
      return;
    event.preventDefault();
    handOver(Promise.resolve(files.map((file) => [file.name, file])), take);
  });
}

/** Anywhere on the page. Left to the browser, a file would replace the page. @param {Taker} take */
export function onDropped(take) {
  const hasFiles = (/** @type {DragEvent} */ event) => event.dataTransfer?.types.includes("Files");
  const showTarget = (/** @type {boolean} */ shows) =>
    document.body.classList.toggle("dropping", shows);
  window.addEventListener("dragleave", ({ relatedTarget }) => relatedTarget || showTarget(false));
  window.addEventListener("dragover", (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    showTarget(true);
  });
  window.addEventListener("drop", (event) => {
    if (!hasFiles(event)) return;
    event.preventDefault();
    showTarget(false);
    const finding = [...(event.dataTransfer?.items ?? [])].map((item) => {
      const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
      return entry?.isDirectory
        ? filesUnder(entry)
        : /** @type {Found[]} */ (file ? [[file.name, file]] : []);
    });
    handOver(
      Promise.all(finding).then((found) => found.flat()),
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

/** With a number in it, if one of the files has it. @param {string} name @param {NamedFile[]} files */
export function unusedName(name, files) {
  const taken = new Set(files.map((it) => it.name));
  let unused = name;
  for (let number = 2; taken.has(unused); ++number)
    unused = name.replace(/(\.\w+)?$/, `-${number}$1`);
  return unused;
}

/** On this device's calendar: "2024-04-25". */
export const today = () => new Date().toLocaleDateString("sv");

/** A share sheet offers the apps for a type, and Chromium shares only those that it knows. @type {Record<string, string | undefined>} */
const TYPES = {
  csv: "text/csv",
  gif: "image/gif",
  html: "text/html",
  pdf: "application/pdf",
  png: "image/png",
  svg: "image/svg+xml",
  txt: "text/plain",
  xlsx: "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
  zip: "application/zip",
};

/** A messenger's browser may drop a download without a word, so the share sheet is offered too. @param {string} name @param {Blob} content */
export function saveFile(name, content) {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  const files = [
    new File([content], name, {
      type: TYPES[name.replace(/.*\./, "")] ?? "application/octet-stream",
    }),
  ];
  const share = () =>
    navigator
      .share({ files })
      .catch((error) => error.name === "AbortError" || toast(word("notShared")));
  if (navigator.canShare?.({ files })) toast(word("notDownloaded"), [word("share"), share]);
}
