import "./styles/index.css";
import { effect } from "@preact/signals";
import { render } from "preact";
import { keepFocusNearby } from "./controls/focus.js";
import { python } from "./engine/engine.js";
import { runtimeFiles } from "./engine/files.js";
import { followOtherTree } from "./find-my-bug/OtherTree.jsx";
import { showLinkedReport } from "./find-my-bug/program/hunt.js";
import { language } from "./language.js";
import { linkedReport, start } from "./session/opening.js";
import { solveAsEdited } from "./session/solving.js";
import { keepForOffline } from "./storage/offline.js";
import { App } from "./ui/App.jsx";

python.start();
start();
solveAsEdited();
followOtherTree();
keepFocusNearby();
linkedReport.subscribe((report) => report && showLinkedReport(report));

effect(() => {
  document.documentElement.lang = language.value === "zh" ? "zh-Hans" : "en";
});

const root = /** @type {HTMLElement} */ (document.getElementById("app"));
root.replaceChildren();
render(<App />, root);

// Once the runtime is in the browser's cache, so that it is not downloaded twice.
runtimeFiles().then(keepForOffline, () => {});
