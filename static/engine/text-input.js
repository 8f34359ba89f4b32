let lastId = 0;

/**
 * Text for Python to read. `make` runs at most once, when the bytes are first needed.
 * @param {() => Blob | Promise<Blob>} make
 * @returns {import("./protocol").Input}
 */
export function newInput(make) {
  /** @type {Promise<Blob> | undefined} */
  let blob;
  return {
    id: ++lastId,
    blob() {
      blob ??= Promise.resolve(make());
      return blob;
    },
  };
}

/** @param {string} text */
export const inputOf = (text) => newInput(() => new Blob([text]));
