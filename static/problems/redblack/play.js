// The user's side of a game: whose turn is theirs, and the history of moves. Python has the rules.

/** @import { Game, ShownGame, Own } from "./types" */

/**
 * The game as the drawing shows it.
 * @param {ShownGame} shown
 * @returns {Pick<Game, "moves" | "ending">}
 */
export function shownGame({ scene, view, reply }) {
  const { best } = scene.lesson;
  if (view.mode === "solution") return best;
  if (view.mode === "play") return reply ?? { moves: [], ending: null };
  return {
    moves: best.moves.slice(0, view.step),
    ending: view.step > best.moves.length ? best.ending : null,
  };
}

/**
 * Red makes the first move and every other one after it.
 * @param {Own} own
 * @param {number} played
 */
export const isUsersTurn = ({ seat }, played) =>
  seat === "both" || (seat === "red") === (played % 2 === 0);

/**
 * @param {ShownGame} shown
 * @param {number} branch
 */
export const mayCut = ({ view, reply, settled }, branch) =>
  view.mode === "play" &&
  settled &&
  isUsersTurn(view.own, view.own.moves.length) &&
  Boolean(reply?.legal.includes(branch));

/**
 * @param {Own} own
 * @param {number} branch
 * @returns {Own}
 */
export function cut(own, branch) {
  const undone = own.undone[0] === branch ? own.undone.slice(1) : [];
  return { ...own, moves: [...own.moves, branch], undone };
}

/**
 * Go back to the user's last turn, or to the game before a restart; null if there is neither.
 * @param {Own} own
 * @returns {Own | null}
 */
export function undo(own) {
  const { moves, undone, restarted } = own;
  const turn = lastTurn(own);
  if (turn < 0)
    return restarted.length ? { ...own, moves: restarted, undone: [], restarted: [] } : null;
  return { ...own, moves: moves.slice(0, turn), undone: [...moves.slice(turn), ...undone] };
}

/** @param {Own} own */
const lastTurn = (own) => own.moves.findLastIndex((_, played) => isUsersTurn(own, played));

/**
 * Null if the user has not moved yet, so that a second restart loses nothing.
 * @param {Own} own
 * @returns {Own | null}
 */
export const restart = (own) =>
  lastTurn(own) < 0 ? null : { ...own, moves: [], undone: [], restarted: own.moves };

/**
 * Replay the user's next move and the answer to it; null if there is none.
 * @param {Own} own
 * @returns {Own | null}
 */
export function redo(own) {
  if (!own.undone.length) return null;
  const next = cut(own, own.undone[0]);
  return isUsersTurn(next, next.moves.length) ? next : (redo(next) ?? next);
}
