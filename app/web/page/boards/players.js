// The two players' cards: who is to play, the counts, the sets and the clock.
import { html } from "../dom.js";
import { word } from "../words.js";

/** @type {Side[]} */
const SIDES = ["black", "white"];
const HURRY_SECONDS = 5;

/** @param {Scene} scene @param {number} index */
function tallyOf(scene, index) {
  if (scene.kind === "othello") return String(scene.step.discs[index]);
  if (scene.kind === "omok") return "";
  return String(Object.keys(scene.standing).filter((name) => name[0] === SIDES[index][0]).length);
}

/** @param {HTMLElement} host @param {Heading} heading @param {Scene} scene */
export function showPlayers(host, heading, scene) {
  host.replaceChildren(
    ...SIDES.map((side, index) => {
      const details = html("span", { class: "details" });
      if (scene.kind === "alkkagi" && heading.best_of > 1)
        details.append(html("span", { class: "sets" }, word("setsWon", scene.step.sets[index])));
      if (scene.timeouts[index] > 0)
        details.append(
          html("span", { class: "timeouts" }, word("timeouts", scene.timeouts[index])),
        );
      const card = html(
        "div",
        { class: `player ${side}` },
        html("span", { class: "chip" }),
        html("bdi", { class: "name", title: heading[side] }, heading[side] || word(side)),
        html("span", { class: "tally" }, tallyOf(scene, index)),
        details,
      );
      card.classList.toggle("next", scene.step.next === side);
      card.classList.toggle("winner", scene.step.result?.winner === side);
      return card;
    }),
  );
}

/**
 * Counts down on the card of the side to play, for as long as that card is shown. It is only a
 * display: the server says when time is up.
 * @param {HTMLElement} host @param {Clock} clock @param {number} sentAt By performance.now().
 */
export function showClock(host, clock, sentAt) {
  const card = host.querySelector(".next");
  const seconds = html("span", { class: "seconds", role: "timer" });
  const sand = html("span", { class: "sand" });
  card?.querySelector(".details")?.append(seconds);
  card?.append(sand);
  const update = () => {
    if (!card?.isConnected) return;
    const spent = Math.max(0, (performance.now() - sentAt) / 1000 - clock.starts_in);
    const left = Math.max(0, clock.allowance - spent);
    seconds.textContent = word("seconds", Math.ceil(left));
    sand.style.transform = `scaleX(${left / clock.whole})`;
    card.classList.toggle("hurry", left < HURRY_SECONDS);
    setTimeout(update, 100);
  };
  update();
}
