// The format's clauses at a glance. docs/reference/notation.md has them all.

import { say } from "../../language.js";

const clauses = () => [
  ["n=1..2e5 k=1..n", say("A line of numbers. n counts the vertices.", "一行数。n 是顶点数。")],
  ["edges", say("n−1 lines “u v”", "n−1 行“u v”")],
  ["edges 1..1e9", say("The same, each with a weight", "同上，每条边带一个权值")],
  [
    "edges down any-root",
    say("Parent first (up: child first), under any root", "父结点在前（up：子结点在前），根任意"),
  ],
  ["parents", say("A line with the parents of 2 to n", "一行，顶点 2 到 n 的父结点")],
  ["parents ordered", say("Each is smaller than its child", "父结点的编号小于子结点")],
  [
    "parent lines forest -1",
    say("A line for each vertex; −1 for each root", "每个顶点一行父结点，根为 −1"),
  ],
  [
    "children",
    say(
      "A line for each vertex: a count, then its children",
      "每个顶点一行：孩子个数，然后是各个孩子",
    ),
  ],
  [
    "left right 0",
    say("A line for each vertex: two children, 0 for none", "每个顶点一行：左右孩子，没有则为 0"),
  ],
  ["max-degree 3", say("A limit on the degree (or max-children)", "度数上限（或 max-children）")],
  ["values -5..5", say("A line with a number for each vertex", "一行，每个顶点一个数")],
  ["value lines 1..9 0,1", say("A line for each vertex", "每个顶点一行")],
  ["edge values 1..9", say("A line with a number for each edge", "一行，每条边一个数")],
  ["distinct values 1..1e9", say("A different number for each vertex", "每个顶点一个数，互不相同")],
  ["2*k vertices", say("A line of different vertices", "一行互不相同的顶点")],
  ["letters RB", say("A word with a letter for each vertex", "一个字符串，每个顶点一个字符")],
  [
    "q lines 1 vertex 1..9 | 2 vertex",
    say("q queries, each of one of these kinds", "q 个询问，每个是其中一种"),
  ],
  [
    "q lines vertex ancestor",
    say(
      "More fields: other, leaf, edge, edge-ends, letter a..z",
      "其他字段：other、leaf、edge、edge-ends、letter a..z",
    ),
  ],
  ["q lines k=1..n [k vertices]", say("A list inside each line", "每行内含一个列表")],
  [
    "lines ask vertex until DONE",
    say("Lines with no count, then that word", "不给行数，直到出现这个单词"),
  ],
  ["cases 1..100", say("A count of cases first (or cases eof)", "开头是数据组数（或 cases eof）")],
  ["total n 2e5", say("A limit on the sum of n over the cases", "各组 n 之和的上限")],
  ["from 0", say("Vertices count from 0, not 1", "顶点从 0 而不是 1 开始编号")],
  ["time 2s; memory 256MB", say("The judge's limits", "时间和内存限制")],
];

/** @param {{ open?: boolean }} props */
export const Notation = ({ open = false }) => (
  <details class="notation" open={open}>
    <summary>{say("How to write a format", "格式的写法")}</summary>
    <p>
      {say(
        "List the parts of the input in order, with ; between them.",
        "按顺序写出输入的各个部分，用 ; 分隔。",
      )}
    </p>
    <table>
      <tbody>
        {clauses().map(([clause, meaning]) => (
          <tr key={clause}>
            <th scope="row">
              <code>{clause}</code>
            </th>
            <td>{meaning}</td>
          </tr>
        ))}
      </tbody>
    </table>
  </details>
);
