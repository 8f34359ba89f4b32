// Compare my table: a student's own costs, drawn on the tree and judged.

import { counted, grouped, say } from "../../language.js";
import { Badge, likePlants, studentsMarks, studentsSpacing } from "../plants-marks.jsx";
import { TablePanel, verdictOf } from "./TablePanel.jsx";

/** @import { Lesson, Own } from "../../problems/plants/types" */
/** @import { Drawable } from "../../problems/types" */
/** @import { ShownTable } from "../types" */

/** @type {import("../../problems/types").ProblemView<Lesson, Own, NonNullable<ShownTable["reply"]>>} */
export const myTable = {
  ...likePlants,
  options: ({ root }) => ({ topic: "table", root, pins: [] }),
  question: ({ view }) =>
    view.own.table.trim() ? { table: view.own.table, case: view.case } : null,
  stepCount: () => 0,
  stops: () => null,
  focus: (shown) => verdictOf(shown)?.culprit?.working.vertex ?? null,
  activate: () => ({}),
  spacing: (shown) => studentsSpacing(shown, (vertex) => verdictOf(shown)?.given[vertex]),
  marks,
  narrate,
  panel: (props) => <TablePanel {...props} />,
};

/** @param {Omit<ShownTable, "problem"> & { problem: Drawable }} shown */
function marks(shown) {
  const verdict = verdictOf(shown);
  /** @param {number} vertex */
  function judge(vertex) {
    if (!verdict?.given[vertex] || verdict.otherRoot) return undefined;
    if (verdict.sparedRoot && vertex === shown.scene.root) return undefined;
    if (!verdict.wrong[vertex]) return "right";
    return vertex === verdict.culprit?.working.vertex ? "culprit" : "wrong";
  }
  const drawn = studentsMarks(shown, (vertex) => verdict?.given[vertex], judge);
  const legend = [
    { glyph: <Badge judgement="culprit" />, label: say("Goes wrong here", "错误从这里开始") },
    { glyph: <Badge judgement="wrong" />, label: say("Also wrong", "同样有错") },
  ];
  return { ...drawn, legend: [...drawn.legend, ...(verdict?.culprit ? legend : [])] };
}

/** @param {ShownTable} shown */
function narrate(shown) {
  const verdict = verdictOf(shown);
  if (!verdict) {
    return say(
      "Have your program print each vertex with its two costs, and paste those lines. The lowest vertex that goes wrong is marked here.",
      "让你的程序输出每个顶点和它的两个费用，再把这些行粘贴进来。这里会标出最深的出错顶点。",
    );
  }
  const { given, wrong, missing, otherRoot, culprit } = verdict;
  if (otherRoot) {
    const [theirs, drawn] = [otherRoot.vertex, shown.scene.root];
    return otherRoot.right
      ? say(
          `Your table is right for the tree hung from ${theirs}. The drawing hangs from ${drawn}.`,
          `以 ${theirs} 为根时，你的表是正确的。图中的根是 ${drawn}。`,
        )
      : say(
          `Your table agrees best with the tree hung from ${theirs}. The drawing hangs from ${drawn}. Make ${theirs} the root to see where it goes wrong, or print each parent as p=… if that is not your root.`,
          `你的表与以 ${theirs} 为根的树最吻合，图中的根是 ${drawn}。改为以 ${theirs} 为根，就能看到出错的位置；如果你的根不是它，请用 p=… 输出每个顶点的父亲。`,
        );
  }
  if (!culprit) {
    const count = Object.keys(given).length;
    return missing
      ? say(
          `All that you gave is right: ${counted(count, "vertex", "vertices")}. Your table leaves out ${grouped(missing)}.`,
          `你给出的 ${grouped(count)} 个顶点都正确，另有 ${grouped(missing)} 个没有给出。`,
        )
      : verdict.sparedRoot
        ? say("Your table is right, and so is its answer.", "你的表和答案都正确。")
        : say("Your whole table is right.", "你的表完全正确。");
  }

  const { working, line, expected, childrenMissing } = culprit;
  const faults = wrong[working.vertex].map((kind) => {
    const side = kind === "open" ? 0 : 1;
    const [theirs, right] = [given[working.vertex][side], expected[side]];
    const open = verdict.lower ? say("Its lower cost", "较小的费用") : say("Open", "敞开");
    const name = side ? say("Covered", "自护") : open;
    return say(
      `${name} should be ${right}, not ${theirs}.`,
      `${name}应是 ${right}，而不是 ${theirs}。`,
    );
  });
  const children = childrenMissing
    ? say(
        `Your table leaves out ${grouped(childrenMissing)} of its children, so the fault may lie there.`,
        `它有 ${grouped(childrenMissing)} 个孩子不在你的表里，错误也可能出在那里。`,
      )
    : working.childCount
      ? say("Its children are right.", "它的孩子都正确。")
      : say(
          "It is a leaf, so first check that your two costs mean what open and covered do.",
          "它是叶子，请先确认你的两个费用与“敞开”“自护”的含义相同。",
        );
  return say(
    `Vertex ${working.vertex}, on your line ${line}, goes wrong. ${faults.join(" ")} ${children}`,
    `顶点 ${working.vertex}（你的第 ${line} 行）算错了。${faults.join("")}${children}`,
  );
}
