/**
 * The steps that a lesson stops at, in order from 0.
 * @param {Pick<import("../problems/types").Shown, "problem" | "scene">} shown
 */
export function stopsOf({ problem, scene }) {
  const every = () => Array.from({ length: problem.stepCount(scene) + 1 }, (_, step) => step);
  return problem.stops?.(scene) ?? every();
}
