import { say } from "../../language.js";
import { plants } from "../../problems/plants/index.jsx";
import { likePlants, studentsMarks, studentsSpacing } from "../plants-marks.jsx";
import { asExercise, markOf, restoreAttempt } from "./attempt.js";

/** @import { Lesson, Own } from "../../problems/plants/types" */

/** @param {number} vertex */
const names = (vertex) => [`open ${vertex}`, `covered ${vertex}`];

/** @type {(attempt: import("../types").Attempt) => import("../plants-marks.jsx").CostsOf} */
const entered = (attempt) => (vertex) => {
  const [open, covered] = names(vertex).map((name) => attempt.entries[name]?.trim());
  return [open || "?", covered || "?"];
};

/** @type {import("../types").Exercise<Lesson, Own>} */
export const plantsExercise = {
  ...likePlants,
  ...asExercise,
  restore: (own) => ({ ...plants.restore(own), ...restoreAttempt(own) }),
  options: ({ root }) => ({ topic: "exercise", root, pins: [] }),

  spacing: (shown) => studentsSpacing(shown, entered(shown.view.own)),

  marks(shown) {
    return studentsMarks(shown, entered(shown.view.own), (vertex) => {
      const marks = names(vertex).map((name) => markOf(shown, name));
      if (marks.every((mark) => mark === "right")) return "right";
      return marks.includes("wrong") ? "wrong" : undefined;
    });
  },

  task({ scene: { lesson, root } }) {
    const offers = lesson.bill.map(({ name, price, reach }) =>
      say(
        `${name[0]} ($${price}) protects ${reach ?? "all"}`,
        `${name[1]}（$${price}）保护${reach ? ` ${reach} 条` : "全部"}`,
      ),
    );
    return [
      say(
        `Every edge must be protected by a plant on one of its ends, and a vertex holds at most one. Of its vertex's edges, ${offers.join(", ")}.`,
        `每条边都要由它某一端的植物来保护，每个顶点最多种一株。对于所在顶点的边，${offers.join("，")}。`,
      ),
      say(
        `The tree hangs from ${root}. Find two least costs of each vertex's subtree. Open: the edge to its parent is left unprotected, so it cannot have a plant that protects all. Covered: its own plant protects that edge too. Treat the root as if it had such an edge.`,
        `树以 ${root} 为根。求每个顶点的子树的两个最小费用。敞开：不保护它的父边，因此不能种保护全部边的植物；自护：它自己的植物也保护父边。根也当作有一条父边。`,
      ),
    ];
  },
  keyNote: () =>
    say(
      "Each sum is: the plant's price + the children it serves, each at its lower cost + the other children, covered.",
      "每个算式是：植物的价格 + 被它照顾的孩子（各取较小费用）+ 其余孩子（自护费用）。",
    ),
  headings: () => [say("Vertex", "顶点"), say("Open", "敞开"), say("Covered", "自护")],
  rowName: (_, { vertex }) => String(vertex),
};
