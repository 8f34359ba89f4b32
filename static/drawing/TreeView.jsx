// A case's drawing, to be explored by pointer, touch and keyboard.

import { useMemo, useRef } from "preact/hooks";
import { IconButton } from "../controls/buttons.jsx";
import { submitted } from "../controls/submitted.js";
import { language, say } from "../language.js";
import { closedIn } from "./arrange.js";
import { LEGIBLE_SCALE } from "./camera.js";
import { Figure, OVERSCAN } from "./Figure.jsx";
import { neighbour } from "./navigate.js";
import { Trail } from "./Trail.jsx";
import { foldSums, talliesOf } from "./tally.js";
import { treeOf } from "./tree.js";
import { useGestures } from "./use-gestures.js";
import { useSize } from "./use-size.js";
import { useViewport } from "./use-viewport.js";

/** @import { Drawn, View } from "./types" */

const ZOOM_STEP = 1.6;
const PAN_STEP = 80;
/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [1, 0], ArrowRight: [-1, 0], ArrowUp: [0, 1], ArrowDown: [0, -1] };
/** Smaller trees are taken in at a glance, and need no way to search them. */
const SEARCHABLE_SIZE = 16;
/** Nor does one get lost in a tree of under this, whose labels can use the trail's room. */
const TRAILED_SIZE = 30;

/**
 * @param {object} props
 * @param {Drawn} props.shown
 * @param {(changes: Partial<View>) => void} props.onChange
 * @param {(line: number | null) => void} [props.onHover] Told the input line of an edge.
 * @param {number | null} [props.litLine]
 * @param {string} [props.id]
 */
export function TreeView({ shown, onChange, onHover, litLine, id }) {
  const { problem, scene, view } = shown;
  const svg = useRef(/** @type {SVGSVGElement | null} */ (null));
  const tools = useRef(/** @type {HTMLDivElement | null} */ (null));
  const size = useSize(svg, tools);
  const tree = treeOf(scene);
  const marks = useMemo(() => problem.marks(shown), [shown, language.value]);
  const focus = useMemo(() => scene.labels.indexOf(problem.focus(shown) ?? -1), [shown]);
  const { camera, reveal, open, move, goUpTo } = useViewport(shown, size, focus, onChange);
  const { layout } = camera;
  const tallies = useMemo(() => talliesOf(layout.nodes, marks), [layout, marks]);
  const first = scene.first ?? 0;
  useGestures(svg, move);

  // A pan only shifts what was drawn, until it has gone as far as was drawn past the window.
  const origin = camera.project([0, 0]);
  const tile = origin.map((n) => Math.floor(n / OVERSCAN)).join();
  const [figure, drawnAt] = useMemo(
    () => [<Figure {...{ scene, marks, camera, tallies, focus, litLine }} />, origin],
    [tallies, size, camera.zoom, tile, focus, litLine],
  );

  /** @param {number} label */
  function toggleFold(label) {
    const others = view.folded.filter((other) => other !== label);
    onChange({
      folded: others.length < view.folded.length ? others : [...others, label],
      selected: label,
    });
  }

  /**
   * @param {Event} event
   * @param {string} name
   */
  function labelAt(event, name) {
    const value = /** @type {Element} */ (event.target)
      .closest(`[data-${name}]`)
      ?.getAttribute(`data-${name}`);
    return value ? Number(value) : null;
  }

  /** @param {MouseEvent} event */
  function onClick(event) {
    if (event.detail > 1) return; // the first click may have changed what is under the pointer
    const fold = labelAt(event, "fold");
    const label = labelAt(event, "vertex") ?? labelAt(event, "edge");
    if (fold !== null) open(fold);
    else onChange(label === null ? { selected: null } : problem.activate(shown, label));
  }

  /** @param {KeyboardEvent} event */
  function onKeyDown(event) {
    const { key, shiftKey } = event;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (key in ARROWS && shiftKey) {
      move(1, [0, 0], [ARROWS[key][0] * PAN_STEP, ARROWS[key][1] * PAN_STEP]);
    } else if (key in ARROWS && view.mode !== "steps") {
      onChange({ selected: scene.labels[neighbour(tree, layout, closedIn(shown), focus, key)] });
    } else if ((key === "Enter" || key === " ") && focus >= 0) {
      onChange(problem.activate(shown, scene.labels[focus]));
    } else if (key === "f" && tree.sizes[focus] > 1) toggleFold(scene.labels[focus]);
    else if (key === "+" || key === "=") move(ZOOM_STEP);
    else if (key === "-") move(1 / ZOOM_STEP);
    else if (key === "0") goUpTo(0);
    else if (key === "Escape" && view.selected !== null) onChange({ selected: null });
    else return;
    event.preventDefault();
  }

  const goTo = submitted(({ vertex }) => {
    const label = Number(vertex);
    if (label === scene.labels[focus]) reveal(focus);
    onChange({ selected: label, mode: view.mode === "steps" ? "solution" : view.mode });
  });

  return (
    <>
      <div class="tree-view">
        <svg
          id={id}
          ref={svg}
          role="application"
          tabindex={0}
          aria-label={say(
            "Drawing of the tree. Arrow keys move, Enter selects, F folds, plus and minus zoom, 0 fits.",
            "树的图示。方向键移动，回车选择，F 折叠，加减号缩放，0 适应窗口。",
          )}
          onClick={onClick}
          onKeyDown={onKeyDown}
          onPointerOver={(event) =>
            onHover?.(scene.lines[scene.labels.indexOf(labelAt(event, "edge") ?? -1)] ?? null)
          }
          onPointerLeave={() => onHover?.(null)}
        >
          <g transform={`translate(${origin.map((n, axis) => n - drawnAt[axis])})`}>
            {size.width > 0 && figure}
          </g>
        </svg>
        <p class="spoken" aria-live="polite">
          {focus >= 0 && view.mode !== "steps" && marks.describe(focus)}
        </p>
        <div class={layout.growsUp ? "tree-tools low" : "tree-tools"} ref={tools}>
          {tree.sizes[focus] > 1 && view.mode === "solution" && (
            <button type="button" onClick={() => toggleFold(scene.labels[focus])}>
              {view.folded.includes(scene.labels[focus])
                ? say("Unfold", "展开")
                : say("Fold", "折叠")}
            </button>
          )}
          {scene.size >= SEARCHABLE_SIZE && (
            <form onSubmit={goTo}>
              <input
                name="vertex"
                type="number"
                required
                inputMode="numeric"
                min={first}
                max={first + scene.size - 1}
                placeholder={say("Vertex", "顶点")}
                aria-label={say("Go to vertex", "跳到顶点")}
              />
              <button type="submit">{say("Go", "跳转")}</button>
            </form>
          )}
          <IconButton
            icon="minus"
            label={say("Zoom out", "缩小")}
            onClick={() => move(1 / ZOOM_STEP)}
          />
          <IconButton icon="plus" label={say("Zoom in", "放大")} onClick={() => move(ZOOM_STEP)} />
          <IconButton icon="fit" label={say("Fit", "适应窗口")} onClick={() => goUpTo(0)} />
        </div>
      </div>
      {(scene.size >= TRAILED_SIZE || camera.fit < LEGIBLE_SCALE) && (
        <div class="tree-status">
          <Trail {...{ scene, camera, focus }} onPick={goUpTo} />
          {camera.zoom < LEGIBLE_SCALE && (
            <p>{say("Zoom in for all the labels.", "放大可以看到全部标注。")}</p>
          )}
          {foldSums(layout.nodes, tallies).map((sum) => (
            <p key={sum}>{sum}</p>
          ))}
        </div>
      )}
    </>
  );
}
