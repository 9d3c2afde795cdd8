// A board in words, for a screen reader.
import { word } from "../words.js";

/** @param {OthelloScene | OmokScene} scene @param {string} name */
export function describePoint(scene, name) {
  if (name in scene.pieces) return `${name}, ${word(scene.pieces[name])}`;
  if (scene.kind === "othello" && scene.step.legal.includes(name))
    return `${name}, ${word("playable")}`;
  return `${name}, ${word(scene.kind === "omok" && name in scene.step.forbidden ? "forbidden" : "empty")}`;
}

/** @param {string} name @param {Pair | null} at */
export const describeStone = (name, at) =>
  at ? `${name} (${at.map((value) => value.toFixed(1)).join(", ")})` : name;

/** @param {Scene} scene @param {Side} side */
function piecesOf(scene, side) {
  if (scene.kind !== "alkkagi")
    return Object.keys(scene.pieces).filter((name) => scene.pieces[name] === side);
  return Object.entries(scene.standing)
    .filter(([name]) => name[0] === side[0])
    .map(([name, at]) => describeStone(name, at));
}

/** @param {Scene} scene */
export function describePosition(scene) {
  const parts = [
    [word("black"), piecesOf(scene, "black")],
    [word("white"), piecesOf(scene, "white")],
    [word("playable"), scene.kind === "othello" ? scene.step.legal : []],
    [word("forbidden"), scene.kind === "omok" ? Object.keys(scene.step.forbidden) : []],
  ];
  return parts
    .filter(([, names]) => names.length > 0)
    .map(([what, names]) => `${what}: ${[names].flat().join(", ")}.`)
    .join(" ");
}
