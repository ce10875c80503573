// The names, emblems and colours of sides and roles.

import { capitalised, emblem } from "./dom.js";

const LOOKS = { red: "red", blue: "blue", a: "sun", b: "moon" };
const OTHERS = { red: "blue", blue: "red", a: "b", b: "a" };
const LIGHT = 0.55; // as on the TV: above this brightness, dark ink reads better

export const look = (side) => LOOKS[side];
export const other = (side) => OTHERS[side];
export const inDuet = (side) => side === "a" || side === "b";
export const agentOf = (side) => (inDuet(side) ? "agent" : side);
export const sideEmblem = (side) => emblem(look(side));

export function sideName(scene, side) {
  return capitalised(scene.teams.find((team) => team.side === side)?.name ?? look(side));
}

export function roleName(scene, role) {
  return role in LOOKS ? `${sideName(scene, role)} agent` : capitalised(role);
}

export function jobName(side, job) {
  if (job === "operative") return "Operative";
  return inDuet(side) ? "Key holder" : "Spymaster";
}

// A themed pack brings its own colours.
export function wearColours(teams) {
  const style = document.documentElement.style;
  for (const [side, name] of Object.entries(LOOKS)) {
    const colour = teams.find((team) => team.side === side)?.colour;
    style.setProperty(`--${name}`, colour ?? "");
    style.setProperty(`--on-${name}`, colour ? inkOn(colour) : "");
  }
}

function inkOn(colour) {
  const [r, g, b] = [1, 3, 5].map((at) => parseInt(colour.slice(at, at + 2), 16) / 255);
  return 0.299 * r + 0.587 * g + 0.114 * b > LIGHT ? "var(--ink)" : "var(--text)";
}
