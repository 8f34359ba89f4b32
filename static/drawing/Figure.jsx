// The contents of an SVG, from a scene, its marks and a camera. Holds no state.

import { grouped } from "../language.js";
import { chooseDetail, edgeShape, skeleton } from "./detail.js";
import { Tag } from "./Tag.jsx";

/** @import { Scene } from "../engine/protocol" */
/** @import { Marks } from "../problems/types" */
/** @import { Camera } from "./camera.js" */

/**
 * @param {object} props
 * @param {Scene} props.scene
 * @param {Marks} props.marks
 * @param {Camera} props.camera
 * @param {Set<number>} props.folded
 * @param {number} [props.focus] The index of the vertex to ring.
 * @param {number | null} [props.litLine] The input line whose edges stand out.
 */
export function Figure({ scene, marks, camera, folded, focus = -1, litLine = null }) {
  const { labels, parents, lines, exits } = scene;
  const { overview, scale, vertices } = chooseDetail(camera, focus);
  const edges = overview ? [] : vertices.filter((i) => i > 0);
  const rest = skeleton(camera, new Set(edges), marks.tone, overview);
  const shapes = edges.map((i) => edgeShape(camera.locate(parents[i]), camera.locate(i)));
  const exitAt = new Map(exits.map((exit) => [exit.at, exit]));
  const lit = camera.layout.shown.filter((i) => i > 0 && lines[i] === litLine);
  const outward = camera.layout.growsUp ? -1 : 1;

  /** @param {number} i */
  const place = (i) =>
    `translate(${camera.locate(i).map((n) => n.toFixed(1))}) scale(${scale.toFixed(3)})`;

  return (
    <g
      class={overview ? "figure overview" : "figure"}
      style={{ "--scale": overview ? 0.3 : scale }}
    >
      {marks.backdrop?.(camera.locate(0), camera.size)}
      {[...rest].map(([tone, path]) => (
        <path key={tone} class={`line skeleton ${tone}`} d={path} />
      ))}
      {lit.length === 1 && (
        <path
          class="lit"
          data-lit={labels[lit[0]]}
          d={edgeShape(camera.locate(parents[lit[0]]), camera.locate(lit[0])).path}
        />
      )}
      {edges.map((i, at) => (
        <g key={labels[i]} class={`edge ${marks.tone(i)}`} data-edge={labels[i]}>
          <path class="reach" d={shapes[at].path} />
          {marks.strokes.map((stroke) => (
            <path key={stroke} class={stroke} d={shapes[at].path} />
          ))}
        </g>
      ))}
      {edges.map((i, at) => (
        <g
          key={labels[i]}
          class={`edge-marks ${marks.tone(i)}`}
          data-edge={labels[i]}
          transform={place(i)}
        >
          {marks.edge(i, shapes[at].back)}
        </g>
      ))}
      {vertices.map((i) => {
        const exit = exitAt.get(i);
        return (
          <g key={labels[i]} class="vertex" data-vertex={labels[i]} transform={place(i)}>
            <title>{marks.describe(i)}</title>
            {i === focus && <circle class="ring" r={marks.radius + 7} />}
            {marks.vertex(i)}
            {folded.has(i) ? (
              <g class="more" data-unfold={labels[i]}>
                <Tag
                  y={outward * marks.tagDistance}
                  text={`+${grouped(camera.layout.sizes[i] - 1 + hiddenBeyond(scene, camera, i))}`}
                />
              </g>
            ) : (
              exit && (
                <g class="more" data-exit={exit.to}>
                  <Tag y={outward * marks.tagDistance} text={`+${grouped(exit.count)} ›`} />
                </g>
              )
            )}
            {i === 0 && scene.above >= 0 && (
              <g class="more" data-exit={scene.above}>
                <Tag y={-outward * marks.tagDistance} text={`↑ ${scene.above}`} />
              </g>
            )}
          </g>
        );
      })}
    </g>
  );
}

/**
 * How many of a vertex's descendants lie outside the part.
 * @param {Scene} scene
 * @param {Camera} camera
 * @param {number} index
 */
function hiddenBeyond({ exits }, { layout }, index) {
  const within = exits.filter(({ at }) => at >= index && at < index + layout.sizes[index]);
  return within.reduce((sum, { count }) => sum + count, 0);
}
