// Small tools for building the page. Strings only ever become text nodes, never markup.

import { tableTexts } from "./text.js";

export const byId = (id) => document.getElementById(id);

export function element(tag, className, ...children) {
  const node = document.createElement(tag);
  if (className) node.className = className;
  node.append(...children.filter(Boolean));
  return node;
}

export function button(className, onclick, ...children) {
  return Object.assign(element("button", className, ...children), { type: "button", onclick });
}

export const emblem = (name) => element("i", `emblem ${name}`);

export function capitalised(name) {
  return name.replace(tableTexts().title_case ? /(^|\s)\p{L}/gu : /^\p{L}/u, (start) => start.toUpperCase());
}

export function facts(rows) {
  return element("dl", "", ...rows.flatMap(([name, value]) => [element("dt", "", name), element("dd", "", value)]));
}

const painted = new WeakMap();

// Rebuilds a node only when its source or the language has changed, so that a finger on its way down keeps its target.
export function paint(node, source, build) {
  const signature = JSON.stringify([source, document.documentElement.lang]);
  if (painted.get(node) === signature) return false;
  painted.set(node, signature);
  node.replaceChildren(...build().filter(Boolean));
  return true;
}

// Keeps a bar in a node running down to `span.ends`, or standing still while the game is paused.
export function runDown(node, span, paused) {
  node.querySelector(".bar")?.remove();
  if (!span || span.length <= 0) return;
  const left = Math.max(0, paused ? span.left * 1000 : span.ends - performance.now());
  const bar = node.appendChild(element("div", "bar"));
  const full = Math.min(1, left / (span.length * 1000));
  const frames = { transform: [`scaleX(${full})`, "scaleX(0)"] };
  const animation = bar.animate(frames, { duration: left, fill: "both" });
  if (paused) animation.pause();
}
