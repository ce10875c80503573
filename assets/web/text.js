// The page's words, which the server takes from the language's folder.

import texts from "./texts.js";

// A message is a string, or its plural forms, between which the field `count` chooses.
export function t(key, fields = {}) {
  const message = key.split(".").reduce((table, name) => table[name], texts);
  const form = typeof message === "string" ? message : message[fields.count === 1 ? "one" : "other"];
  return form.replace(/\{(\w+)\}/g, (_, name) => fields[name]);
}
