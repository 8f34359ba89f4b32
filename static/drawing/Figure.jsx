// The contents of an SVG, from a scene, its marks and a camera. Holds no state.

import { LEGIBLE_SCALE } from "./camera.js";
import { Fold } from "./Fold.jsx";
import { standsFor } from "./outline.js";
import { backAlong, pathOf, routeOf, written } from "./routes.js";
import { treeOf } from "./tree.js";

/** @import { Scene } from "../engine/protocol" */
/** @import { Camera } from "./camera.js" */
/** @import { Tally } from "./tally.js" */
/** @import { Kind, Marks } from "./types" */

/** How far past the window is drawn, so that a pan of up to this need not draw again. */
export const OVERSCAN = 200;
/** Under this radius a shape cannot be made out, and a mark becomes a dot. */
const SMALLEST_SHAPE = 4.5;
/** A number is written in a plain mark if it fits at this size or more, in pixels. */
const SMALLEST_NUMBER = 7.5;
const PLAIN_RING = [26, 26];
/** The scale of the edges to plain marks, for each pixel of radius. */
const EDGE_SCALE = { perPixel: 0.07, least: 0.3 };

/**
 * @param {object} props
 * @param {Scene} props.scene
 * @param {Marks} props.marks
 * @param {Camera} props.camera
 * @param {Tally[]} props.tallies
 * @param {number} [props.focus] The index of the vertex to ring.
 * @param {number | null} [props.litLine] The input line whose edge stands out.
 */
export function Figure({ scene, marks, camera, tallies, focus = -1, litLine = null }) {
  const { labels, lines } = scene;
  const { layout, zoom } = camera;
  const { room, nodes } = layout;
  // A vertex outside the view may still have marks inside it.
  const slack = OVERSCAN + Math.max(room.straight, ...room.margin) * Math.max(zoom, 1);

  const all = nodes.map((node, at) => {
    const isVertex = node.kind === "vertex";
    const scale = isVertex ? camera.scaleOf(at) : zoom;
    const route = node.above < 0 ? [] : routeOf(camera, at);
    const inChain = node.kind === "chain" || nodes[node.above]?.kind === "chain";
    return { node, at, isVertex, inChain, scale, route, plain: scale < LEGIBLE_SCALE };
  });
  /** @typedef {(typeof all)[0]} Item */
  const inView = all.filter(({ at }) => camera.sees([camera.locate(at)], slack));
  const edges = all.filter(({ route }) => camera.sees(route, slack));
  const lit = edges.filter((it) => it.isVertex && !it.inChain && lines[it.node.start] === litLine);

  /** @type {(item: Item, scale?: number) => string} */
  const transformOf = (item, scale = item.scale) =>
    `translate(${written(camera.locate(item.at))}) scale(${scale.toFixed(3)})`;
  /** @param {Item} item */
  const settingOf = ({ at, scale }) => ({
    room,
    toMargin: ((layout.width - layout.x[at]) * camera.scaleX) / scale,
  });

  /** @param {Item} item */
  function edge({ node, at, isVertex, inChain, scale, route, plain }) {
    const d = pathOf(route, camera.rowScale);
    const thin = Math.max(EDGE_SCALE.least, EDGE_SCALE.perPixel * camera.radiusOf(at));
    const style = { "--scale": plain ? thin : scale };
    const label = isVertex ? labels[node.start] : undefined;
    if (inChain || !isVertex) {
      const kind = inChain ? "chain" : "wedge";
      return <path key={at} class={`line to-${kind}`} data-edge={label} d={d} style={style} />;
    }
    return (
      <g key={`v${label}`} class={`edge ${marks.tone(node.start)}`} data-edge={label} style={style}>
        {!plain && <path class="reach" d={d} />}
        {marks.strokes.map((stroke) => (
          <path key={stroke} class={stroke} d={d} />
        ))}
      </g>
    );
  }

  /** @param {Item} item */
  function vertex(item) {
    const i = item.node.start;
    const radius = camera.radiusOf(item.at);
    return (
      <g
        key={labels[i]}
        class="vertex"
        data-vertex={labels[i]}
        transform={transformOf(item, item.plain ? radius / 10 : item.scale)}
      >
        <title>{marks.describe(i)}</title>
        {i === focus && <Ring size={item.plain ? PLAIN_RING : marks.ring(i, room)} />}
        {item.plain ? (
          <PlainMark
            kind={marks.kinds[marks.kindAt(i)]}
            label={String(labels[i])}
            radius={radius}
          />
        ) : (
          marks.vertex(i, settingOf(item))
        )}
      </g>
    );
  }

  /** @param {Item} item */
  const fold = (item) => (
    <g
      key={`f${item.at}`}
      class={standsFor(item.node, focus) ? "fold holds-focus" : "fold"}
      data-fold={item.at}
      data-count={item.node.count}
      transform={transformOf(item)}
    >
      <Fold
        tree={treeOf(scene)}
        fold={item.node}
        tally={tallies[item.at]}
        kinds={marks.kinds}
        layout={layout}
      />
    </g>
  );

  return (
    <g class={`figure ${room.flow}`}>
      {marks.backdrop?.(camera.locate(0), room)}
      {lit.length === 1 && (
        <path
          class="lit"
          data-lit={labels[lit[0].node.start]}
          d={pathOf(lit[0].route, camera.rowScale)}
          style={{ "--scale": zoom }}
        />
      )}
      {edges.map(edge)}
      {inView
        .filter((item) => item.isVertex && !item.plain && !item.inChain && item.route.length)
        .map((item) => (
          <g
            key={labels[item.node.start]}
            class={`edge-marks ${marks.tone(item.node.start)}`}
            data-edge={labels[item.node.start]}
            transform={transformOf(item)}
          >
            {marks.edge(item.node.start, { ...settingOf(item), back: backAlong(item.route) })}
          </g>
        ))}
      {inView.map((item) => (item.isVertex ? vertex(item) : fold(item)))}
    </g>
  );
}

/** @param {{ size: number[] }} props */
const Ring = ({ size: [width, height] }) => (
  <rect
    class="ring"
    x={-width / 2}
    y={-height / 2}
    {...{ width, height }}
    rx={Math.min(width, height) / 2}
  />
);

/**
 * Drawn within 10 of the origin, to be scaled to `radius` pixels.
 * @param {{ kind: Kind, label: string, radius: number }} props
 */
function PlainMark({ kind: { tone, shape }, label, radius }) {
  if (radius < SMALLEST_SHAPE) return <circle class={`dot ${tone}`} r="8" />;
  const fontSize = Math.min(10.5, 24 / label.length);
  return (
    <>
      {shape ? <path class={`mark ${tone}`} d={shape} /> : <circle class={`mark ${tone}`} r="9" />}
      {(fontSize * radius) / 10 >= SMALLEST_NUMBER && (
        <text font-size={fontSize} dy="0.35em">
          {label}
        </text>
      )}
    </>
  );
}
