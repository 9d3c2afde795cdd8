// In a review the keys step through the game, wherever the focus is.

/** @type {Record<string, number | undefined>} */
const STEPS = {
  ArrowLeft: -1,
  ArrowRight: 1,
  PageUp: -10,
  PageDown: 10,
  Home: -Infinity,
  End: Infinity,
};
/** They stand in for the two arrows on the board. @type {Record<string, string | undefined>} */
const BOARD_KEYS = { KeyA: "ArrowLeft", KeyD: "ArrowRight" };

/** A field with text in it needs them for its caret. @param {Element} target */
const needsKeys = (target) =>
  target.closest("dialog") ||
  (target.matches("textarea, [type=text], [type=search]") &&
    "value" in target &&
    target.value !== "");

/** @param {() => boolean} isActive @param {(steps: number) => void} move */
export function onStepKeys(isActive, move) {
  const press = (/** @type {KeyboardEvent} */ event) => {
    const { target, key, code, shiftKey } = event;
    if (!isActive() || !event.isTrusted || event.altKey || event.ctrlKey || event.metaKey) return;
    if (!(target instanceof Element) || needsKeys(target)) return;
    const [steps, boardKey] = [STEPS[key], target.matches(".board") && BOARD_KEYS[code]];
    if (!steps && !boardKey) return;
    event.preventDefault();
    event.stopPropagation();
    if (boardKey) target.dispatchEvent(new KeyboardEvent("keydown", { key: boardKey, shiftKey }));
    else if (steps) move(steps);
  };
  document.addEventListener("keydown", press, { capture: true });
}
