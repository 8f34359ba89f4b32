// The moves of a game with the running score.

import { say } from "../../language.js";
import { branchName, otherThan, playerName, weightOf } from "./narrate.js";

/** @import { Game, ShownGame } from "./types" */

/** @param {import("../types").PanelProps<ShownGame>} props */
export function BestLine({ shown: { scene, view } }) {
  return (
    <>
      <header>
        <h3>{say("The best line", "最优走法")}</h3>
      </header>
      <MoveList scene={scene} game={scene.lesson.best} current={view.step} />
    </>
  );
}

/**
 * Once the game is over, each mistake is marked.
 * @param {{ scene: ShownGame["scene"], game: Game, current?: number }} props
 */
export function MoveList({ scene, game: { moves, ending, mover }, current }) {
  /** @param {number} turn */
  const isCurrent = (turn) => (turn === current ? "step" : undefined);
  return (
    <table class="moves">
      <thead>
        <tr>
          <th scope="col">{say("Move", "步")}</th>
          <th scope="col">{say("Scores", "得分")}</th>
          <th scope="col">{say("Red − Black", "红 − 黑")}</th>
        </tr>
      </thead>
      <tbody>
        {moves.map(({ branch, player, score, mistake }, played) => (
          <tr key={branch} aria-current={isCurrent(played + 1)}>
            <th scope="row">
              {played + 1}. <span class={`player ${player}`}>{playerName(player)}</span>{" "}
              <span class="whole">{branchName(scene, branch)}</span>
              {ending && mistake && (
                <small class="mistake">
                  {say(`Mistake: cost ${mistake.cost}. `, `失误，损失 ${mistake.cost}。`)}
                  <span class="whole">
                    {say("Better: ", "应砍 ")}
                    {branchName(scene, mistake.better)}
                  </span>
                </small>
              )}
            </th>
            <td>{weightOf(scene, branch)}</td>
            <td>{score.difference}</td>
          </tr>
        ))}
        {ending && (
          <tr class="ending" aria-current={isCurrent(moves.length + 1)}>
            <th scope="row">
              {ending.leftover.length
                ? say(
                    `${playerName(otherThan(mover))} takes the rest`,
                    `${playerName(otherThan(mover))}得到剩余树枝`,
                  )
                : say("The end", "终局")}
            </th>
            <td>{ending.points}</td>
            <td>{ending.score.difference}</td>
          </tr>
        )}
      </tbody>
    </table>
  );
}
