// The page without its screen: static/session, and the engine and storage under it.

import { after, afterEach } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { buildSync } from "esbuild";
import { IDBFactory } from "fake-indexeddb";
import { promisifyRequest } from "idb-keyval";
import { endBridges, NativeWorker, ROOT } from "./worker.js";

const DEADLINE_MILLISECONDS = 60_000;
const MODULES = [
  ...["current-case", "editing", "first-screen", "my-problems", "opening", "sharing", "solving"]
    .concat("view", "work")
    .map((name) => `session/${name}.js`),
  ...["backup", "document", "history", "records"].map((name) => `storage/${name}.js`),
  "find-my-bug/format/statement.js",
  "find-my-bug/program/sources.js",
  "engine/engine.js",
  "engine/text-input.js",
  "input/slices.js",
  "problems/index.js",
];

const [{ text: bundle }] = buildSync({
  stdin: {
    contents: MODULES.map((path) => `export * from "./static/${path}";`).join("\n"),
    resolveDir: ROOT,
  },
  bundle: true,
  write: false,
  globalName: "page",
  loader: { ".css": "empty" },
  define: { RUNTIME_FILES: '{"runtime":1}', "import.meta.url": "location.href" },
  logLevel: "error",
}).outputFiles;

/** Runs the bundle afresh, with these in the place of a browser's globals. */
const load = new Function(
  `{ indexedDB, localStorage, location, history, navigator, document, fetch, setTimeout,
     addEventListener, BroadcastChannel, Worker }`,
  `${bundle}; return page;`,
);

const open = new Set();
afterEach(() => {
  for (const tab of open) tab.close();
});
after(endBridges);

/** Wait for something to become true, and give it. */
export async function until(holds) {
  for (const deadline = Date.now() + DEADLINE_MILLISECONDS; !holds(); await sleep(2)) {
    if (Date.now() > deadline) throw new Error(`never true: ${holds}`);
  }
  return holds();
}

/**
 * What a browser keeps from one visit to the next. Its `later` decides when a message from another
 * tab arrives.
 */
export function newBrowser() {
  const localStorage = Object.create({
    getItem: (key) => localStorage[key] ?? null,
    setItem: (key, value) => Object.assign(localStorage, { [key]: value }),
    removeItem: (key) => delete localStorage[key],
  });
  return { indexedDB: new IDBFactory(), localStorage, channels: new Set(), later: setImmediate };
}

/** One that has these in IndexedDB. */
export async function browserHolding(records) {
  const browser = newBrowser();
  const opening = browser.indexedDB.open("treejudge");
  opening.onupgradeneeded = () => {
    const store = opening.result.createObjectStore("drafts");
    for (const [key, record] of Object.entries(records)) store.put(record, key);
  };
  await promisifyRequest(opening);
  return browser;
}

/** A tab's entries in the browser's history. */
const newVisits = (address) => ({ at: 0, entries: [{ state: null, href: address }] });

/** Gives the modules' exports with some shorthand, before storage has answered. */
export function startTab(browser = newBrowser(), address = "", visits = newVisits(address)) {
  const location = new URL(address, "https://treejudge.invalid/");
  const [window, workers, connections] = [new EventTarget(), [], []];
  let closed = false;
  const history = {
    get state() {
      return visits.entries[visits.at].state;
    },
    pushState(...entry) {
      if (!closed) visits.entries.length = ++visits.at;
      history.replaceState(...entry);
    },
    replaceState(state, _title, href) {
      if (!closed) visits.entries[visits.at] = { state: structuredClone(state), href };
      location.href = href;
    },
  };
  const channel = {
    postMessage(data) {
      for (const other of browser.channels ?? []) {
        if (other !== channel) browser.later(() => other.onmessage({ data }));
      }
    },
  };
  browser.channels?.add(channel);
  const globals = {
    indexedDB: {
      open(name) {
        const request = browser.indexedDB.open(name);
        request.addEventListener("success", () => {
          connections.push(request.result);
          if (closed) request.result.close();
        });
        return request;
      },
    },
    localStorage: browser.localStorage,
    location,
    history,
    navigator: { languages: ["en"], userAgent: "", storage: browser.storage },
    document: { querySelector: () => null, documentElement: { style: {} } },
    fetch: async (file) => new Response(browser.files?.[file] ?? "."),
    setTimeout:
      browser.setTimeout ??
      ((action, ...rest) => setTimeout((...a) => closed || action(...a), ...rest).unref()),
    addEventListener: (...listening) => window.addEventListener(...listening),
    BroadcastChannel: function join() {
      return channel;
    },
    Worker: class extends (browser.Worker ?? NativeWorker) {
      constructor() {
        super();
        workers.push(this);
      }
    },
  };
  const page = load(globals);

  const tab = {
    ...page,
    browser,
    location,
    workers,
    text: () => page.text.value.toString(),
    /** The inputs that can be brought back, the latest first. */
    earlier: () =>
      page.workDocument.value.versions.value
        .filter(({ fields }) => page.workIn(fields).length)
        .map(({ fields }) => String(fields.text)),
    paste: async (text) => page.edit(await page.textOfString(text), true),
    type: async (more) => page.edit(await page.textOfString(tab.text() + more), false),
    example(name, title) {
      const examples = page.PROBLEMS[name].examples();
      page.showExample(
        name,
        examples.find((each) => each.title === title),
      );
    },
    reaches: (state) => until(() => page.outcome.value.state === state && page.outcome.value),
    output: async () => (await tab.reaches("solved")).output,
    drawn: () => until(() => page.scenes.state.value.current && page.shownCase.value),
    saved: page.syncAll,
    /** Go to a link in this tab, without waiting for it to open. */
    enter(link) {
      history.pushState(null, "", new URL(new URL(link, location).hash, location).href);
      window.dispatchEvent(new Event("popstate"));
    },
    async follow(link) {
      const before = [page.workDocument.value, page.atHand.value];
      tab.enter(link);
      await until(() => page.workDocument.value !== before[0] || page.atHand.value !== before[1]);
    },
    back() {
      if (visits.at === 0) return;
      location.href = new URL(visits.entries[--visits.at].href, location);
      window.dispatchEvent(new Event("popstate"));
    },
    /** Whether the page would let the user leave without asking. */
    mayLeave: () => window.dispatchEvent(new Event("beforeunload", { cancelable: true })),
    close() {
      window.dispatchEvent(new Event("pagehide"));
      closed = true;
      for (const worker of workers) worker.terminate();
      for (const connection of connections) connection.close();
      browser.channels?.delete(channel);
      open.delete(tab);
    },
    /** Reload without waiting for anything. */
    restart() {
      tab.close();
      return startTab(browser, location.href, visits);
    },
    async reload() {
      await tab.saved();
      const fresh = tab.restart();
      await fresh.opened;
      return fresh;
    },
  };
  open.add(tab);
  tab.opened = page.start();
  page.solveAsEdited();
  return tab;
}

export async function openTab(...where) {
  const tab = startTab(...where);
  await tab.opened;
  return tab;
}
