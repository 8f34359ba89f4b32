// The records that the browser keeps between visits.
// docs/contributing/stored-formats.md lists them.

import { createStore, promisifyRequest } from "idb-keyval";
import { VERSION } from "./shapes.js";

/** @type {import("idb-keyval").UseStore | undefined} */
let store;

export class Records {
  #store;

  /** @param {IDBObjectStore} store */
  constructor(store) {
    this.#store = store;
  }

  /**
   * Null if it is missing, or a later release wrote it.
   * @param {string} key
   */
  async get(key) {
    const record = await promisifyRequest(this.#store.get(key));
    return record?.version <= VERSION ? record : null;
  }

  /** @param {string} [prefix] */
  async keys(prefix = "") {
    return (await promisifyRequest(this.#store.getAllKeys()))
      .map(String)
      .filter((key) => key.startsWith(prefix));
  }

  /**
   * @param {string} key
   * @param {object} record
   */
  put(key, record) {
    this.#store.put({ ...record, version: VERSION }, key);
  }

  /** @param {string} key */
  delete(key) {
    this.#store.delete(key);
  }
}

/**
 * All of it is done or none, and no other tab comes between.
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(records: Records) => Promise<T>} action It may wait for nothing but the records.
 * @returns {Promise<T | null>} Null if storage is blocked or full. The page goes on without it.
 */
export async function transact(mode, action) {
  try {
    store ??= createStore("treejudge", "drafts");
    return await store(mode, async (opened) => {
      const done = action(new Records(opened));
      done.catch(() => opened.transaction.abort()).catch(() => {});
      const [result] = await Promise.all([done, promisifyRequest(opened.transaction)]);
      return result;
    });
  } catch {
    return null;
  }
}
