/** A bold digit's advance in DejaVu Sans, a wide system font. It saves measuring any text. */
export const DIGIT_WIDTH = 8.7;

/**
 * A short text in a box, centred on a point.
 * @param {{ text: string, x?: number, y?: number, height?: number, round?: boolean, kind?: string }} props
 */
export function Tag({ text, x = 0, y = 0, height = 19, round = true, kind = "" }) {
  const width = Math.max(height, text.length * DIGIT_WIDTH + 10);
  return (
    <g class={`tag ${kind}`}>
      <rect
        x={x - width / 2}
        y={y - height / 2}
        width={width}
        height={height}
        rx={round ? height / 2 : 2}
      />
      <text x={x} y={y} dy="0.35em">
        {text}
      </text>
    </g>
  );
}
