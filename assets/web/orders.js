// Running the evening: the orders that the table offers now, in the dock and in the menu.

import { button, byId, element, paint } from "./dom.js";
import { t } from "./text.js";

const SETUP = ["modes", "packs"];

const isList = (order) => Boolean(order.choices[0].label);
const name = (order) => t(`orders.${order.kind}`);
const give = (act, order, choice) => act.sendAndReturn({ type: "order", kind: order.kind, choice: choice.label });
const run = (act, order) => () => (isList(order) ? act.open("menu", order.kind) : give(act, order, order.choices[0]));

// The next step, and below it what the next game will be.
export function nextSteps({ scene, you }, act) {
  const onward = you.orders.filter((order) => order.onward);
  const setup = scene.stage === "lesson" ? [] : you.orders.filter((order) => SETUP.includes(order.kind));
  return {
    moves: onward.map((order, at) => ({ label: name(order), style: at ? "" : "primary", run: run(act, order) })),
    stops: setup.map((order) => ({ label: withChoice(order), style: "setup", run: run(act, order) })),
  };
}

function withChoice(order) {
  const label = name(order);
  const chosen = order.choices.filter((choice) => choice.chosen).map((choice) => choice.label);
  return chosen.length ? t("menu.chosen", { label, choice: chosen.join(" + ") }) : label;
}

export function drawMenu({ you, listed }, act) {
  const list = you.orders.find((order) => order.kind === listed);
  const orders = you.orders.filter((order) => !order.onward);
  byId("menu-title").textContent = list ? name(list) : t("menu.title");
  byId("options").hidden = Boolean(list);
  paint(byId("orders"), list ?? [orders, you.mayCorrect], () => {
    if (list) return list.choices.map((choice) => entry(choice, () => give(act, list, choice)));
    const correct = you.mayCorrect && button("", () => act.correct(true), t("dock.correct"));
    return [correct, ...orders.map((order) => button("", run(act, order), withChoice(order)))];
  });
}

function entry({ label, about, chosen }, onTap) {
  const node = button("entry", onTap, element("b", "", label), about && element("small", "", about));
  node.setAttribute("aria-pressed", chosen);
  return node;
}
