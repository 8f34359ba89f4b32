// What the user has done in a case, under another price list.

/** @import { Own } from "./types" */

/**
 * A plant is known by its reach, and among those of one reach by its turn.
 * @param {string} prices
 */
function plantsOf(prices) {
  const reaches = prices.split(",").map((entry) => entry.split(":")[0]);
  return reaches.map(
    (reach, at) => `${reach} ${reaches.slice(0, at).filter((other) => other === reach).length}`,
  );
}

/**
 * Each pin follows its plant to its new position in the list, and goes if the plant has gone.
 * @param {Own} own
 * @param {string} before
 * @param {string} after
 * @returns {Own}
 */
export function carryOver(own, before, after) {
  const [old, listed] = [plantsOf(before), plantsOf(after)];
  const pins = own.pins.flatMap((pin) => {
    if (pin.plant < 0) return pin; // on planting nothing
    const plant = listed.indexOf(old[pin.plant]);
    return plant < 0 ? [] : { ...pin, plant };
  });
  return { ...own, pins };
}
