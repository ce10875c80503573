// The page's words, in the table's language or in the one that this phone has chosen for itself.

import texts from "./texts.js";

const root = document.documentElement;
let table = root.dataset.language;
let own = null;

export const languages = Object.entries(texts).map(([code, { name, html }]) => ({ code, name, tag: html.language }));
export const shownLanguage = () => own ?? table;
export const tableTexts = () => texts[table];

// A message is a string, or its plural forms, between which the field `count` chooses.
export function t(key, fields = {}) {
  const words = texts[shownLanguage()];
  const message = key.split(".").reduce((section, name) => section[name], words);
  const form = typeof message === "string" ? message : message[words.singular.includes(fields.count) ? "one" : "other"];
  return form.replace(/\{(\w+)\}/g, (_, name) => fields[name]);
}

export function followTable(code) {
  if (code === table) return;
  table = code;
  fillIn();
}

// Anything but a language on offer means the table's.
export function chooseOwn(code) {
  own = Object.keys(texts).includes(code) ? code : null;
  fillIn();
}

// The HTML names its messages in data-text, data-label and data-hint. data-table marks the table's own words.
function fillIn() {
  const each = (name, fill) => document.querySelectorAll(`[data-${name}]`).forEach((node) => fill(node, node.dataset[name]));
  root.lang = t("html.language");
  each("text", (node, key) => (node.textContent = t(key)));
  each("label", (node, key) => node.setAttribute("aria-label", t(key)));
  each("hint", (node, key) => (node.placeholder = t(key)));
  each("table", (node) => (node.lang = tableTexts().html.language));
}
