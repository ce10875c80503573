// The foot of the menu: lend the microphone, change name or seat, and leave.

import { button, byId, element, paint } from "./dom.js";
import { t } from "./text.js";

// Any other host is a tunnel's, and the room's sound must not leave the room.
const ON_LOCAL_NETWORK = /^(localhost|[\d.]+)$/.test(location.hostname);

export function drawOptions(state, act) {
  const { scene, you, leaving, microphonePort } = state;
  paint(byId("options"), [leaving, scene.microphone, you.hasMicrophone, microphonePort], () => [
    microphone(state, act),
    button("", () => act.open("joining"), t("options.change")),
    leaving
      ? element(
          "div",
          "row",
          button("", () => act.send({ type: "leave" }), t("options.confirm_leave")),
          button("", () => act.askToLeave(false), t("options.stay")),
        )
      : button("quiet", () => act.askToLeave(true), t("options.leave")),
  ]);
}

function microphone({ scene, you, microphonePort }, act) {
  if (you.hasMicrophone) return button("", () => act.send({ type: "laptop-microphone" }), t("options.stop_listening"));
  if (scene.microphone) return element("p", "aside", t("options.listening", { name: scene.microphone }));
  return microphonePort && ON_LOCAL_NETWORK && button("", () => act.open("guide"), t("options.microphone"));
}
