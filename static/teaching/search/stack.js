/** @import { ShownSearch, Visit } from "../types" */

/**
 * The calls that lead to a visit, from the first down to it.
 * @param {Visit[]} visits
 * @param {number | null} index
 * @returns {number[]}
 */
export const stackOf = (visits, index) =>
  index === null ? [] : [...stackOf(visits, visits[index].parent), index];

/**
 * The branch that stands out: the one pointed at, or else the one being tried.
 * @param {Omit<ShownSearch, "problem">} shown
 */
export const litBranch = ({ scene, view, reply }) =>
  view.selected ?? (reply?.child ? scene.lesson.search.visits[reply.child].cut : null);

/** @param {string} points */
export const signed = (points) => (points.startsWith("-") ? points : `+${points}`);

/**
 * The visits whose positions are in the memo after a step, in the order stored.
 * @param {Visit[]} visits
 * @param {number} step
 */
export const storedBy = (visits, step) =>
  visits
    .filter(({ finishedAt, earlier }) => finishedAt <= step && earlier === null)
    .sort((one, other) => one.finishedAt - other.finishedAt);
