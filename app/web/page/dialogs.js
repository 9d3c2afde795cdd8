// Brief words to the user, and questions that need an answer.
import { button, byId, html } from "./dom.js";
import { word } from "./words.js";

let toastTimer = 0;

/** @param {string} text */
export function toast(text) {
  const element = byId("toast");
  // An open dialog is above all else.
  (document.querySelector("dialog[open]") ?? document.body).append(element);
  element.textContent = text;
  element.hidden = false;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => (element.hidden = true), 2500 + 50 * text.length);
}

/** It is gone once it closes. @param {string} title @param {Node[]} content */
export function openDialog(title, ...content) {
  const dialog = html("dialog", { "aria-label": title }, html("h2", {}, title), ...content);
  dialog.addEventListener("close", () => {
    document.body.append(byId("toast"));
    dialog.remove();
  });
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/**
 * Whether the user went ahead.
 * @param {string} title @param {string} action What the button says. @param {Node[]} content
 * @returns {Promise<boolean>}
 */
export function confirmed(title, action, ...content) {
  const cancel = button(word("cancel"), () => dialog.close());
  const buttons = [cancel, html("button", { class: "primary", value: "yes" }, action)];
  const form = html(
    "form",
    { method: "dialog" },
    ...content,
    html("div", { class: "row end" }, ...buttons),
  );
  const dialog = openDialog(title, form);
  return new Promise((resolve) =>
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes")),
  );
}

/** @param {string | Blob} content Text, or a PNG file. */
export function copy(content) {
  const writing =
    typeof content === "string"
      ? navigator.clipboard.writeText(content)
      : navigator.clipboard.write([new ClipboardItem({ [content.type]: content })]);
  return writing.then(
    () => toast(word("copied")),
    () => toast(word("notCopied")),
  );
}
