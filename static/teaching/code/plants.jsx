// The plain DP, a line at a time.

import { say } from "../../language.js";
import { plants } from "../../problems/plants/index.jsx";
import { nameRun } from "../../problems/plants/narrate-steps.js";
import { likePlants, unpinned } from "../plants-marks.jsx";
import { CodePanel } from "./CodePanel.jsx";
import { PrintedLine, PrintedListing } from "./printed.jsx";

/** @import { Own } from "../../problems/plants/types" */
/** @import { CodeLesson, CodeStep, ShownCode } from "../types" */

/** @type {import("../../problems/types").ProblemView<CodeLesson, Own, CodeStep>} */
export const plantsCode = {
  ...likePlants,
  options: ({ root }) => ({ topic: "code", root, pins: [] }),
  question: ({ view: { step } }) => ({ step }),
  stepCount: ({ lesson }) => lesson.code.steps,
  stops: ({ lesson }) => lesson.code.stops,
  focus: ({ reply }) => reply?.vertex ?? null,
  activate: ({ scene }, label) => ({
    step: scene.lesson.code.filledAt[scene.labels.indexOf(label)],
  }),
  marks: (shown) => plants.marks(unpinned(shown, shown.reply?.filled ?? 0)),
  narrate,
  panel: ({ shown: { scene, view, reply }, onEditProgram }) => (
    <>
      {view.own.pins.length > 0 && (
        <p class="callout">
          {say(
            "The program knows no pins, so these steps leave yours out.",
            "这份程序不考虑限定，所以这里的步骤不含你的限定。",
          )}
        </p>
      )}
      <CodePanel onEdit={onEditProgram} listing={scene.lesson.code.listing} frame={reply} />
    </>
  ),
  printed: {
    preface: ({ scene }) => <PrintedListing listing={scene.lesson.code.listing} />,
    step: ({ scene, reply }) => <PrintedLine listing={scene.lesson.code.listing} frame={reply} />,
  },
};

/** @param {ShownCode} shown */
function narrate({ scene, reply }) {
  if (!reply) return "";
  const { line, run = [], values, terms = [] } = reply;
  if (line === "order") {
    const order = [...run, ...(run.length < scene.size ? ["…"] : [])].join(", ");
    return say(
      `The program hangs the tree from ${values.root}, and visits each vertex after its children: ${order}.`,
      `程序以 ${values.root} 为根，每个顶点都排在它的孩子之后处理：${order}。`,
    );
  }
  if (line === "answer") {
    return say(
      `The root has no edge above it, so either cost will do. The lower is the answer: ${scene.lesson.optimum}.`,
      `根没有父边，两个费用都可以用。较小的就是答案：${scene.lesson.optimum}。`,
    );
  }
  const least = terms.length > 1 ? `min(${terms.join(", ")})` : terms[0];
  const sum = `${values.base} + ${least} = ${values[line === "open" ? "open_[v]" : "covered[v]"]}`;
  const told = {
    base: say(
      `If it protects no edge below, every child must be covered. Together they cost ${values.base}.`,
      `如果它不保护下面的任何一条边，每个孩子都得自护，合计 ${values.base}。`,
    ),
    saves: say(
      `Protecting the edge to a child lets that child take its lower cost. The savings, largest first: ${values.saves}.`,
      `保护通向某个孩子的边，那个孩子就可以取较小的费用。节省的钱从大到小是 ${values.saves}。`,
    ),
    open:
      terms.length === 1
        ? say(
            `Open: any plant would protect the edge above, so it has none. ${sum}.`,
            `敞开：任何植物都会保护父边，所以不种。${sum}。`,
          )
        : say(
            `Open: a plant spends all its reach on the children that save most. ${sum}.`,
            `敞开：植物的名额全部留给最省钱的孩子。${sum}。`,
          ),
    covered: say(
      `Covered: a plant must protect the edge above, and serves children with what reach is left. ${sum}.`,
      `自护：植物必须保护父边，剩下的名额再照顾孩子。${sum}。`,
    ),
  }[line];
  return say(`For ${nameRun(run)}. ${told}`, `处理${nameRun(run)}。${told}`);
}
