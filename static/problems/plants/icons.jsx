// Each plant has its own outline, so that it is known without its colour.

/** @param {number | null} reach */
export const kindOf = (reach) =>
  reach === null ? "starfruit" : (["peashooter", "split-pea"][reach - 1] ?? "many-way");

const STAR = "M0-19 5.9-8.1 18.1-5.9 9.5 3.1 11.2 15.4 0 10-11.2 15.4-9.5 3.1-18.1-5.9-5.9-8.1Z";
const SPROUT = "M0 17C-2 9-9 10-13 12-10 18-4 19 0 17 4 19 10 18 13 12 9 10 2 9 0 17V4";

/**
 * Each icon's outline within about 10 of the origin, for where there is no room for the icon.
 * @type {Record<string, string>}
 */
export const SHAPES = {
  peashooter: "M7.4-3 10.5-4.2V4.2L7.4 3A8.8 8.8 0 1 1 7.4-3Z",
  "split-pea":
    "M7.4-3 10.5-4.5V4.5L7.4 3A7.9 8.6 0 0 1-7.4 3L-10.5 4.5V-4.5L-7.4-3A7.9 8.6 0 0 1 7.4-3Z",
  starfruit: "M0-10.5 4.1-5.2 10.5-2.9 6.7 2.7 6.5 9.4 0 7.5-6.5 9.4-6.7 2.7-10.5-2.9-4.1-5.2Z",
  "many-way": "M0-10 8.7-5V5L0 10-8.7 5V-5Z",
};

/**
 * Drawn about the origin, 38 units across.
 * @param {{ reach: number | null, letter: string }} props
 */
export function PlantIcon({ reach, letter }) {
  return (
    <g class={`plant ${kindOf(reach)}`}>
      {reach === null && (
        <>
          <path class="body" d={STAR} />
          <circle class="eye" cx="-3.5" cy="-1" r="1.6" />
          <circle class="eye" cx="3.5" cy="-1" r="1.6" />
        </>
      )}
      {reach === 1 && (
        <>
          <path class="body" d={SPROUT} />
          <path class="body" d="M6.5-9 16-11V1L6.5-1A10.5 10.5 0 1 1 6.5-9Z" />
          <circle class="eye" cx="-1" cy="-7" r="1.8" />
        </>
      )}
      {reach === 2 && (
        <>
          <path class="body" d={SPROUT} />
          <path
            class="body"
            d="M10-8.5 19-11V1L10-1.5A10.6 10.6 0 0 1-10-1.5L-19 1V-11L-10-8.5A10.6 10.6 0 0 1 10-8.5ZM0-15.5V5.5"
          />
          <circle class="eye" cx="-4.5" cy="-7" r="1.6" />
          <circle class="eye" cx="4.5" cy="-7" r="1.6" />
        </>
      )}
      {reach !== null && reach > 2 && (
        <>
          <path class="body" d="M0-17 15-8.5V8.5L0 17-15 8.5V-8.5Z" />
          <text dy="0.35em">{reach < 1000 ? reach : "k"}</text>
        </>
      )}
      {letter && (
        <text class="side-label letter" x="10" y="19">
          {letter}
        </text>
      )}
    </g>
  );
}
