import { say } from "../language.js";
import { treeOf } from "./tree.js";
import { nearestFirst } from "./use-viewport.js";

/** How many vertices of the path are named, counting up from its lower end. */
const NAMED = 3;

/**
 * The way back to the root from the part of the tree that is in view, once the user has left it.
 * @param {object} props
 * @param {import("../engine/protocol").Scene} props.scene
 * @param {import("./camera.js").Camera} props.camera
 * @param {number} props.focus
 * @param {(vertex: number) => void} props.onPick
 */
export function Trail({ scene, camera, focus, onPick }) {
  const { nodes, centre = 0 } = camera.layout;
  const inView = camera.zoom > camera.fit ? nearestFirst(camera, camera.centre) : [];
  const vertices = inView.map((at) => nodes[at]).filter(({ kind }) => kind === "vertex");
  const { start } = vertices.find((it) => it.start === focus) ?? vertices[0] ?? nodes[centre];
  if (!start && !inView.length) return null;
  const { parents, depths } = treeOf(scene);
  const path = [start];
  while (path.length < NAMED && parents[path[0]] > 0) path.unshift(parents[path[0]]);
  return (
    <nav aria-label={say("The way back to the root", "返回根的路径")}>
      <button type="button" class="link" onClick={() => onPick(0)}>
        {say("Whole tree", "整棵树")}
      </button>
      {depths[path[0]] > 1 && <span>…</span>}
      {path.map((vertex) => (
        <button key={vertex} type="button" class="link" onClick={() => onPick(vertex)}>
          {scene.labels[vertex]}
        </button>
      ))}
    </nav>
  );
}
