// A closing page cannot wait for IndexedDB. It leaves its unsaved changes in localStorage, which
// writes at once, and the next visit takes them from there.

import { transact } from "./database.js";
import { workIn } from "./history.js";
import { upgradeLeftover } from "./migrations.js";
import { exchange, storable } from "./records.js";

/** @import { Unsaved } from "./records.js" */

const PREFIX = "treejudge unsaved ";
/** This tab's own, since several can close together. */
const KEY = PREFIX + Math.random();
let isKept = false;

/** @param {() => Unsaved[]} unsaved */
export function keepAtLastMoment(unsaved) {
  /** @param {Event} leaving */
  function keep(leaving) {
    const changes = unsaved();
    if (!changes.length) return;
    try {
      localStorage.setItem(KEY, JSON.stringify(changes.map(storable)));
      isKept = true;
    } catch {
      // There is no room, so the browser asks whether to stay.
      if (changes.some(({ edits }) => workIn(edits).length)) leaving.preventDefault();
    }
  }
  addEventListener("beforeunload", keep);
  addEventListener("pagehide", keep);
}

/** The page has stayed open after all, and has saved them. */
export function forgetLastMoment() {
  if (isKept) localStorage.removeItem(KEY);
  isKept = false;
}

/** Store what closed tabs have left. */
export async function recoverLeftovers() {
  try {
    for (const key of Object.keys(localStorage).filter((key) => key.startsWith(PREFIX))) {
      const isStored = await transact("readwrite", async (records) => {
        const left = JSON.parse(localStorage.getItem(key) ?? "[]").flatMap(upgradeLeftover);
        for (const unsaved of left) await exchange(records, unsaved);
        return true;
      });
      if (isStored) localStorage.removeItem(key);
    }
  } catch {
    // Storage is blocked, so nothing was left.
  }
}
