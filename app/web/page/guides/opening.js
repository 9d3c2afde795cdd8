// Opening a guide from files: its Markdown with the files that it names, loose or in a zip.
import { attempt } from "../api.js";
import { fit } from "../files.js";
import { unfold } from "../records/sources.js";
import { go } from "../router.js";
import { createGuide } from "./manuscript.js";

/** A larger archive is one of records. */
const MOST_PACKED_BYTES = 60 << 20;

/** @param {NamedFile} file */
const isMarkdown = ({ name }) => /\.(md|markdown)$/i.test(name);

/** @param {NamedFile[]} files */
async function unzipped(files) {
  const [{ name, content }] = files;
  const isZip = files.length === 1 && /\.zip$/i.test(name) && content.size < MOST_PACKED_BYTES;
  return (isZip && (await attempt(unfold(files[0]), () => {}))) || files;
}

/** @param {string} text @param {string} name */
const mentions = (text, name) => [name, encodeURI(name)].some((it) => text.includes(it));

/** Notes that come with records are no guide. @param {NamedFile} file @param {NamedFile[]} files */
async function looksLikeGuide(file, files) {
  if (/(^|\/)readme\b/i.test(file.name)) return false;
  return files.every(isMarkdown) || /^(```|~~~)+ *bokgi|!\[.*\]\(/m.test(await file.content.text());
}

/**
 * Each Markdown file becomes a new guide. Gives whether there was one.
 * @param {NamedFile[]} given @param {boolean} isExpected
 */
export async function openGuideIn(given, isExpected) {
  const files = await unzipped(given);
  const guides = [];
  for (const file of files.filter(isMarkdown))
    if (isExpected || (await looksLikeGuide(file, files))) guides.push(file);
  if (guides.length === 0 || !fit(files.map(({ content }) => content))) return guides.length > 0;
  for (const guide of guides) {
    const decoded = await attempt(unfold(guide));
    if (!decoded) continue;
    const text = await decoded[0].content.text();
    const folder = guide.name.replace(/[^/]*$/, "");
    const beside = files
      .filter((it) => !isMarkdown(it) && it.name.startsWith(folder))
      .map(({ name, content }) => ({ name: name.slice(folder.length), content }));
    const own = beside.filter(({ name }) => guides.length === 1 || mentions(text, name));
    go("guide", { id: await createGuide(text, own) });
  }
  return true;
}
