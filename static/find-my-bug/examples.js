// Problems to try a hunt on. The cookbook's test runs the files of those from judges.

import diameterFormat from "../examples/cses-1131/format.txt" with { type: "text" };
import diameterRight from "../examples/cses-1131/right.py" with { type: "text" };
import diameterWrong from "../examples/cses-1131/wrong.cpp" with { type: "text" };
import subtreeFormat from "../examples/cses-1137/format.txt" with { type: "text" };
import subtreeRight from "../examples/cses-1137/right.py" with { type: "text" };
import subtreeWrong from "../examples/cses-1137/wrong.cpp" with { type: "text" };
import partyFormat from "../examples/luogu-p1352/format.txt" with { type: "text" };
import partyRight from "../examples/luogu-p1352/right.py" with { type: "text" };
import partyWrong from "../examples/luogu-p1352/wrong.py" with { type: "text" };
import orchardRight from "../examples/orchard/right.py" with { type: "text" };
import orchardEnglish from "../examples/orchard/statement.txt" with { type: "text" };
import orchardChinese from "../examples/orchard/statement.zh.txt" with { type: "text" };
import orchardWrong from "../examples/orchard/wrong.cpp" with { type: "text" };
import { say } from "../language.js";

/**
 * @param {string} mine
 * @param {string} trusted
 */
const programs = (mine, trusted) => ({ mine: { source: mine }, trusted: { source: trusted } });

/** Each counts as read, so that opening it saves nothing. */
export const examples = () =>
  problems().map((each) => ({
    ...each,
    filled: { statement: each.statement },
  }));

const problems = () => [
  {
    name: say("Orchard, with debug output (C++)", "果园，带调试输出（C++）"),
    statement: say(orchardEnglish, orchardChinese),
    samples: [{ input: "5\n-2 4 -7 3 5\n1 2\n1 3\n2 4\n3 5\n", output: "7\n" }],
    format: "time 2s; memory 256MB; n=1..1e5; values -1000..1000; edges",
    ...programs(orchardWrong, orchardRight),
  },
  {
    name: say("Luogu P1352 (Python)", "洛谷 P1352 没有上司的舞会（Python）"),
    statement: say(
      "Invite the staff with the most joy in all, but nobody together with their own boss.",
      "邀请一些职员，使快乐指数之和最大，但任何人都不能与直接上司同时到场。",
    ),
    format: partyFormat.trim(),
    ...programs(partyWrong, partyRight),
  },
  {
    name: say("CSES Tree Diameter (C++)", "CSES 树的直径（C++）"),
    statement: say("Count the edges of the longest path.", "求最长路径的边数。"),
    format: diameterFormat.trim(),
    ...programs(diameterWrong, diameterRight),
  },
  {
    name: say("CSES Subtree Queries (C++)", "CSES 子树查询（C++）"),
    statement: say(
      "Query 1 changes a vertex's value, and query 2 asks for the sum of a subtree.",
      "操作 1 修改一个顶点的值，操作 2 询问一棵子树的和。",
    ),
    format: subtreeFormat.trim(),
    ...programs(subtreeWrong, subtreeRight),
  },
];
