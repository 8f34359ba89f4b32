// A saved document: the draft, a visitor's copy of a link, or a problem. It is a set of named
// fields with a history, saved from its first edit on, and kept in step with the other tabs.

import { batch, computed, signal } from "@preact/signals";
import { EDITABLE_BYTES } from "../input/files.js";
import { stringOfText } from "../input/slices.js";
import { transact } from "./database.js";
import { madeRoom, newVersion, pick, versionsIn, workIn } from "./history.js";
import { forgetLastMoment, keepAtLastMoment, recoverLeftovers } from "./last-moment.js";
import { takeOldRecords } from "./migrations.js";
import { exchange } from "./records.js";

/** @import { Change, Version } from "./history.js" */
/** @import { Fields } from "./shapes.js" */

/** A longer text is not written at every key, but at a pause in the typing. */
export const SHORT_LENGTH = 100_000;
const PAUSE_MILLISECONDS = 250;

/** @type {Map<string, SavedDocument<any>>} */
const opened = new Map();
const otherTabs = new BroadcastChannel("treejudge");
/** Counts the times that another tab may have changed something. */
export const newsFromOtherTabs = signal(0);

/** @template {{ editedAt: number | null }} Shape */
export class SavedDocument {
  /** Whether it has been edited, in this tab or before. */
  isSaved = signal(false);
  /** Whether storage refused the last edit. */
  refused = signal(false);
  versions = computed(() => versionsIn(this.fields.value));

  /** @type {Required<Omit<import("./records.js").Unsaved, "id" | "whole" | "change">>} */
  #unsaved = { edits: {}, notes: {}, stamps: {} };
  #exchanges = Promise.resolve();
  #isQueued = false;

  /**
   * @param {string} id
   * @param {Shape} fields What it holds unless storage says otherwise.
   */
  constructor(id, fields) {
    this.id = id;
    this.fields = signal(fields);
    opened.set(id, this);
  }

  /** @param {Partial<Shape> | Fields} changes */
  edit(changes, editedAt = this.#now()) {
    const edits = { ...changes, editedAt };
    this.#unsaved.edits = { ...this.#unsaved.edits, ...edits };
    this.#change(edits, true);
  }

  /**
   * A change that is no edit, such as the case being looked at. It is this tab's own.
   * @param {Partial<Shape>} changes
   */
  note(changes) {
    const { edits, notes } = this.#unsaved;
    this.#unsaved.edits = { ...edits, ...pick(changes, (name) => name in edits) };
    this.#unsaved.notes = { ...notes, ...changes };
    this.#change(changes, this.isSaved.peek());
  }

  /**
   * An edit that can be undone.
   * @param {Change} change
   * @param {Partial<Shape>} changes
   * @param {string[]} [together] More fields for Undo to put back with these.
   */
  replace(change, changes, together = []) {
    const [at, before] = [this.#now(), this.#values([...Object.keys(changes), ...together])];
    const history = { ...madeRoom(this.versions.peek()), ...newVersion(change, at, before) };
    this.edit({ ...history, ...changes }, at);
  }

  /** What Undo would bring back. */
  get previous() {
    return this.versions.value.find(({ undoneAt }) => !undoneAt);
  }

  /** What Redo would. */
  get next() {
    const undone = this.versions.value.filter(({ undoneAt }) => undoneAt);
    return undone.sort((one, other) => Number(other.undoneAt) - Number(one.undoneAt))[0];
  }

  /**
   * Undo and Redo: the version's fields change places with the document's, so nothing is lost.
   * @param {Version} [version]
   */
  swap(version) {
    if (!version) return;
    const { name, change, at, undoneAt, fields } = version;
    const now = this.#values(Object.keys(fields));
    const swapped = { change, at, undoneAt: undoneAt ? null : this.#now(), fields: now };
    this.edit({ ...fields, [name]: swapped });
  }

  /** Settles when storage has this tab's changes, and this tab has the others'. */
  sync() {
    const next = () => this.#exchange();
    if (!this.#isQueued) this.#exchanges = this.#exchanges.then(next, next);
    this.#isQueued = true;
    return this.#exchanges;
  }

  /** What it still has to write: a list of none or one. */
  get unsaved() {
    const { edits, notes, stamps } = this.#unsaved;
    if (!this.isSaved.peek() || isEmpty({ ...edits, ...notes })) return [];
    const whole = isEmpty(stamps) ? pick(this.fields.peek(), (name) => !(name in edits)) : {};
    return [{ id: this.id, edits, notes, stamps, whole }];
  }

  /** Later than every edit so far, so that versions stay in order whatever the clock does. */
  #now = () => Math.max(Date.now(), (this.fields.peek().editedAt ?? 0) + 1);

  /** @param {string[]} names */
  #values(names) {
    const fields = /** @type {Fields} */ (this.fields.peek());
    return Object.fromEntries(names.map((name) => [name, fields[name] ?? null]));
  }

  /**
   * @param {Fields} changes
   * @param {boolean} isSaved
   */
  #change(changes, isSaved) {
    if (isSaved) this.sync(); // first, so that a fault in showing the change cannot lose it
    batch(() => {
      this.isSaved.value = isSaved;
      this.fields.value = { ...this.fields.peek(), ...changes };
    });
  }

  async #exchange() {
    await storageReady();
    await this.#pauseInTyping();
    this.#isQueued = false;
    const sent = { ...this.#unsaved, id: this.id, whole: this.fields.peek() };
    const edits = { ...sent.edits };
    // Ahead of the transaction, where it could not be done a slice at a time.
    if (edits.text?.lines && edits.text.length <= EDITABLE_BYTES) {
      edits.text = await stringOfText(edits.text);
    }
    const reply = await transact("readwrite", (records) => exchange(records, { ...sent, edits }));
    if (!isEmpty(edits)) this.refused.value = !reply;
    if (!reply) return;
    this.#take(sent, reply);
    if (!allUnsaved().length) forgetLastMoment();
    if (isEmpty(edits)) return;
    otherTabs.postMessage(this.id);
    if (workIn(sent.whole).length) askToKeepStorage();
  }

  async #pauseInTyping() {
    for (let text; text !== this.#unsaved.edits.text; ) {
      text = this.#unsaved.edits.text;
      if (text.length > SHORT_LENGTH) await new Promise((go) => setTimeout(go, PAUSE_MILLISECONDS));
    }
  }

  /**
   * @param {{ edits: Fields, notes: Fields }} sent
   * @param {Awaited<ReturnType<typeof exchange>>} reply
   */
  #take(sent, { stamps, news }) {
    const now = this.#unsaved;
    const edits = pick(now.edits, (name) => now.edits[name] !== sent.edits[name]);
    const taken = pick(news, (name) => !(name in edits));
    const notes = pick(now.notes, (name) => now.notes[name] !== sent.notes[name] && !taken[name]);
    // A field that was edited meanwhile keeps its old stamp, so the next exchange sees the clash.
    for (const name in news) if (name in edits) stamps[name] = now.stamps[name];
    this.#unsaved = { edits, notes, stamps };
    batch(() => {
      if (!isEmpty(stamps)) this.isSaved.value = true;
      if (!isEmpty(taken)) this.fields.value = { ...this.fields.peek(), ...taken };
    });
  }
}

/** @param {object} object */
const isEmpty = (object) => Object.keys(object).length === 0;

/**
 * This tab's one copy of a document. It has what is stored once its `sync` has settled.
 * @template {{ editedAt: number | null }} Shape
 * @param {string} id
 * @param {Shape} fields
 * @returns {SavedDocument<Shape>}
 */
export const documentOf = (id, fields) => opened.get(id) ?? new SavedDocument(id, fields);

/** @param {string} prefix Of their ids. */
export const openDocuments = (prefix = "") =>
  [...opened.values()].filter(({ id }) => id.startsWith(prefix));

const allUnsaved = () => openDocuments().flatMap((document) => document.unsaved);
export const syncAll = () => Promise.all(openDocuments().map((document) => document.sync()));

/** @type {Promise<unknown> | undefined} */
let ready;

/** Settles when storage holds what old releases and closed tabs have left. */
export function storageReady() {
  ready ??= transact("readwrite", async (records) => {
    for (const old of await takeOldRecords(records)) await exchange(records, old);
  })
    .then(recoverLeftovers)
    .then(() => otherTabs.postMessage(""));
  return ready;
}

let hasAsked = false;

/** Or the browser may delete it when it is short of room. Firefox puts the question to the user. */
function askToKeepStorage() {
  if (!hasAsked) navigator.storage?.persist?.().catch(() => {});
  hasAsked = true;
}

/** @param {string} [id] By default, every document. */
function catchUp(id) {
  newsFromOtherTabs.value++;
  return id ? opened.get(id)?.sync() : syncAll();
}

/** After a change that was made past this tab's own documents. */
export function announceAll() {
  otherTabs.postMessage("");
  return catchUp();
}

otherTabs.onmessage = ({ data }) => catchUp(data);
// A tab that the browser had frozen may have missed messages.
addEventListener("focus", () => catchUp());
keepAtLastMoment(allUnsaved);
