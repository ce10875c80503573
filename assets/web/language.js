// A guest's choice of language for this phone's buttons. Cards, clues and captions stay in the table's.

import { button, byId, element, emblem, paint } from "./dom.js";
import { languages, shownLanguage, t } from "./text.js";

export function drawLanguages({ screen, listed }, act) {
  const node = byId(`${screen}-language`);
  node.hidden = Boolean(listed);
  paint(node, null, () => [
    element("p", "aside", emblem("globe"), t("menu.own_language")),
    element("div", "", ...languages.map((language) => choice(language, act))),
  ]);
}

function choice({ code, name, tag }, act) {
  const node = Object.assign(button("", () => act.speak(code), name), { lang: tag });
  node.setAttribute("aria-pressed", code === shownLanguage());
  return node;
}
