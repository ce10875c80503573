// The names, emblems and colours of sides and roles.

import { capitalised, emblem } from "./dom.js";
import { t } from "./text.js";

const LOOKS = { red: "red", blue: "blue", a: "sun", b: "moon" };
const OTHERS = { red: "blue", blue: "red", a: "b", b: "a" };
const LIGHT = 0.179; // the luminance at which black and white give the same contrast, 4.58 to 1

export const look = (side) => LOOKS[side];
export const other = (side) => OTHERS[side];
export const inDuet = (side) => side === "a" || side === "b";
export const agentOf = (side) => (inDuet(side) ? "agent" : side);
export const sideEmblem = (side) => emblem(look(side));

export function sideName(scene, side) {
  return capitalised([...scene.teams, ...scene.nextTeams].find((team) => team.side === side)?.name ?? t(`sides.${side}`));
}

export function roleName(scene, role, count = 1) {
  return role in LOOKS ? t("roles.team", { side: sideName(scene, role), count }) : t(`roles.${role}`, { count });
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

// By WCAG's relative luminance.
function inkOn(colour) {
  const linear = (value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4);
  const [r, g, b] = [1, 3, 5].map((at) => linear(parseInt(colour.slice(at, at + 2), 16) / 255));
  return 0.2126 * r + 0.7152 * g + 0.0722 * b > LIGHT ? "black" : "white";
}
