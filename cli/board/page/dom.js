// Making elements. Text only ever goes in as text nodes, so no name or comment becomes markup.

/** @typedef {Record<string, string | number>} Attributes */

/**
 * @template {Element} Made
 * @param {Made} element
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 */
function fill(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 */
export function html(tag, attributes = {}, ...children) {
  return fill(document.createElement(tag), attributes, children);
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} attributes
 * @param {(Node | string)[]} children
 */
export function svg(tag, attributes = {}, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/** @param {string} label @param {() => unknown} onClick */
export function button(label, onClick) {
  const element = html("button", { type: "button" }, label);
  element.addEventListener("click", onClick);
  return element;
}

/**
 * @template {HTMLElement} Wanted
 * @param {string} id
 * @param {new () => Wanted} type
 */
export function byIdAs(id, type) {
  const element = document.getElementById(id);
  if (element instanceof type) return element;
  throw new TypeError(`the page has no ${type.name} #${id}`);
}

/** @param {string} id */
export const byId = (id) => byIdAs(id, HTMLElement);

/**
 * Where a pointer is, in a picture's own units.
 * @param {SVGSVGElement} picture @param {MouseEvent} event @returns {Pair}
 */
export function pointIn(picture, event) {
  const { x, y } = new DOMPoint(event.clientX, event.clientY).matrixTransform(
    picture.getScreenCTM()?.inverse(),
  );
  return [x, y];
}

/**
 * A row of radio buttons.
 * @param {string} name
 * @param {[value: string, label: string][]} options
 * @param {string} chosen
 */
export function segments(name, options, chosen) {
  return options.map(([value, label]) => {
    const input = html("input", { type: "radio", name, value });
    input.checked = value === chosen;
    return html("label", {}, input, label);
  });
}

/** @param {number} seconds @returns {Promise<void>} */
export const pause = (seconds) => new Promise((resolve) => setTimeout(resolve, 1000 * seconds));
