// Random actions in two tabs, none of which waits for the one before. Saves, messages between the
// tabs, timers and Python's replies each take a random number of turns of the event loop.

import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate as turn } from "node:timers/promises";
import { expose } from "comlink";
import { seeded } from "../seeded.js";
import { newBrowser, openTab } from "./tab.js";

const SEEDS = Number(process.env.SEEDS ?? 20);
/** Fewer than the versions that a history holds. */
const ACTIONS = 28;
/** Enough for any message and reply to arrive. */
const QUIET_TURNS = 600;
/** A word is three of one letter that nothing else has, so it can be traced wherever it goes. */
const wordOf = (number) => String.fromCharCode(0xac00 + number).repeat(3);
const wordsIn = (value) => new Set(JSON.stringify(value).match(/([\uac00-\uafff])\1\1/g));

async function turns(count) {
  for (let left = count; left > 0; left--) await turn();
}

/** Whatever it reads in a statement is made of that statement's words. */
function replyTo(name, { text = "" }) {
  if (name !== "read_statement") return { problem: "plants" };
  const words = [...wordsIn(text)].join(" ");
  const samples = [{ input: words, answer: null }];
  return { title: words, format: `n=1..9 ${words}`, samples, severalAnswers: null };
}

function slowBrowser(random) {
  const later = (action) => void turns(random(40)).then(action);
  class Worker extends EventTarget {
    #inside = Object.assign(new EventTarget(), { postMessage: (data) => post(this, data) });
    constructor() {
      super();
      async function call(name, json) {
        await turns(random(60));
        return JSON.stringify({ value: replyTo(name, JSON.parse(json)) });
      }
      expose({ start() {}, ping() {}, call }, this.#inside);
    }
    postMessage = (data) => post(this.#inside, data);
    terminate() {}
  }
  const post = (to, data) =>
    setImmediate(() => to.dispatchEvent(new MessageEvent("message", { data })));
  // The long timers only watch for a dead worker.
  const setTimeout = (action, delay = 0) => delay < 1000 && later(action);
  return { ...newBrowser(), later, setTimeout, Worker };
}

/** Each gives the document that the word went into, if it typed it. */
function actionsOf(tab, word, random, links) {
  const choose = (list) => list[random(list.length)];
  const shown = tab.findBugOpen.value ? tab.atHand : tab.workDocument;
  const typing = (action) => async () => {
    await action();
    return shown.value;
  };
  const anywhere = [
    () => shown.value.swap(shown.value.previous),
    () => shown.value.swap(shown.value.next),
    () => shown.value.swap(choose([undefined, ...shown.value.versions.value])),
    () => tab.enter(choose(links)),
    () => tab.back(),
  ];
  if (!tab.findBugOpen.value) {
    return [
      ...anywhere,
      typing(() => tab.type(word)),
      typing(() => tab.type(word)),
      typing(() => tab.paste(word)),
      () => tab.example("plants", "The Starfruit trap"),
      () => void tab.openFindBug(),
      () => void tab.openFindBug(),
    ];
  }
  const [field, role] = [choose(["name", "format", "statement"]), choose(["mine", "checker"])];
  const problem = tab.myProblem.value;
  const [listed, kept] = [choose([null, ...tab.allProblems.value]), tab.keptInputs.value[0]];
  return [
    ...anywhere,
    typing(() => tab.editProblem({ [field]: problem[field] + word })),
    typing(() => tab.editProblem({ [field]: word })),
    typing(() => tab.editProgram(role, { source: problem[role].source + word })),
    typing(() => tab.editProgram(role, { source: word })),
    typing(() => tab.pasteStatement(`${word}\nIt is a tree. Print it.`)),
    typing(() => tab.pasteStatement(`${word}\nIt is a tree. Print it.`)),
    typing(() => tab.keepInput({ input: word })),
    () => tab.replaceStatement(""),
    () => void (kept && tab.editProblem({ [kept.name]: null }, "remove")),
    () => void (listed && (listed.deletedAt ? tab.restoreProblem : tab.openProblem)(listed.id)),
    () => void tab.openKind("tree"),
    () => void tab.deleteProblem(),
    () => tab.closeFindBug(),
  ];
}

async function someLinks() {
  const sender = await openTab();
  await sender.paste("1\n0 1 1 5\n");
  sender.editProblem({ name: "Sent" });
  return [await sender.linkToHere(), (await sender.linkToProblem()).link];
}

test("whatever two tabs do, all that was typed can be had, and only from its own document", async () => {
  const links = await someLinks();
  for (let seed = 1; seed <= SEEDS; seed++) {
    const [random, timing] = [seeded(seed * 7919), seeded(seed * 104_729)];
    const browser = slowBrowser(timing);
    const first = await openTab(browser, "?problem=tree");
    first.editProblem({ name: "Shared" });
    await first.saved();
    const tabs = [first, await openTab(browser, seed % 4 ? "?problem=tree" : "")];
    if (seed % 4 === 0) first.closeFindBug();

    const typedIn = new Map();
    for (let step = 0; step < ACTIONS; step++) {
      const [at, word] = [random(2), wordOf(step)];
      const actions = actionsOf(tabs[at], word, random, links);
      const action = actions[random(actions.length + 2)];
      if (!action) tabs[at] = tabs[at].restart();
      const document = await action?.();
      if (document) typedIn.set(word, document.id);
      await turns([0, 0, 3, 15, 80][random(5)]);
    }

    await Promise.all(tabs.map(({ opened }) => opened));
    // Without a call of `sync`, which would hide a tab that does not follow by itself.
    const isSaving = (tab) => tab.openDocuments().some(({ unsaved }) => unsaved.length);
    do await turns(QUIET_TURNS);
    while (tabs.some(isSaving));
    await turns(QUIET_TURNS);
    const stored = await tabs[0].readDocuments("");
    for (const [word, id] of typedIn) {
      const holders = Object.keys(stored).filter((each) => wordsIn(stored[each]).has(word));
      assert.deepEqual(holders, [id], `seed ${seed}, step ${word.charCodeAt(0) - 0xac00}`);
    }
    for (const tab of tabs) {
      for (const { id, fields } of [tab.atHand.value, tab.workDocument.value]) {
        const [shown, saved] = [fields.value, stored[id] ?? {}].map(wordsIn);
        assert.deepEqual(shown, saved, `seed ${seed}: a tab is out of step`);
      }
    }
    for (const tab of tabs) tab.close();
  }
});
