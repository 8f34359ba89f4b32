// D move by move: what best play would reach from each position. It moves only on a mistake.

import { say } from "../../language.js";

const [WIDTH, HEIGHT, PADDING] = [280, 96, 20];

/** @param {{ game: import("./types").Game }} props */
export function OutlookChart({ game: { value, moves } }) {
  const outlooks = [value, ...moves.map((move) => move.outlook)];
  const heights = outlooks.map((outlook) => Number(BigInt(outlook) - BigInt(value)));
  const [low, high] = [Math.min(...heights), Math.max(...heights)];
  const points = heights.map((height, turn) => [
    PADDING / 2 + ((WIDTH - PADDING) * turn) / Math.max(1, moves.length),
    PADDING + (HEIGHT - 2 * PADDING) * (high === low ? 0.5 : (high - height) / (high - low)),
  ]);
  const title = say("Final D with best play, move by move", "每一步之后，最优走法下的最终 D");
  return (
    <figure class="chart">
      <figcaption>{title}</figcaption>
      <svg
        viewBox={`0 0 ${WIDTH} ${HEIGHT}`}
        role="img"
        aria-label={`${title}: ${outlooks.join(", ")}`}
      >
        <polyline points={points.join(" ")} />
        {points.map(([x, y], turn) => {
          const mistake = moves[turn - 1]?.mistake;
          const anchor = x < WIDTH / 4 ? "start" : x > (3 * WIDTH) / 4 ? "end" : "middle";
          return (
            <g key={turn} class={mistake ? "mistake" : ""}>
              <circle cx={x} cy={y} r={mistake ? 4.5 : 2.5} />
              {(mistake || turn === 0) && (
                <text
                  x={x}
                  y={heights[turn] < heights[turn - 1] ? y + 17 : y - 9}
                  text-anchor={anchor}
                >
                  {outlooks[turn]}
                </text>
              )}
            </g>
          );
        })}
      </svg>
    </figure>
  );
}
