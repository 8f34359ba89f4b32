/** @param {{ entries: import("../problems/types").Marks["legend"] }} props */
export const Legend = ({ entries }) => (
  <ul class="legend">
    {entries.map(({ glyph, label }) => (
      <li key={label}>
        <svg class="figure" viewBox="-17 -16 34 32" aria-hidden="true">
          {glyph}
        </svg>
        {label}
      </li>
    ))}
  </ul>
);
