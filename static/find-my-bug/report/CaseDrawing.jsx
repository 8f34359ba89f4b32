// One case of an input, drawn apart from the page's own.

import { useEffect, useMemo, useState } from "preact/hooks";
import { IconButton } from "../../controls/buttons.jsx";
import { Choices } from "../../controls/Choices.jsx";
import { Alert } from "../../controls/callouts.jsx";
import { useTask } from "../../controls/use-task.js";
import { Legend } from "../../drawing/Legend.jsx";
import { TreeView } from "../../drawing/TreeView.jsx";
import { withValues } from "../../drawing/with-values.jsx";
import { inputOf } from "../../engine/text-input.js";
import { grouped, say, sentence } from "../../language.js";
import { PROBLEMS } from "../../problems/index.js";
import { tree } from "../../problems/tree/index.js";
import { FIRST_VIEW } from "../../session/view.js";
import { callTools } from "../python.js";

/** @import { CaseValues } from "../../drawing/types" */
/** @import { Input, Scene } from "../../engine/protocol" */
/** @import { Drawable, Drawn, ProblemView, View } from "../../problems/types" */
/** @typedef {Drawable & Pick<ProblemView, "shortTitle" | "restore"> & { narrate(shown: Drawn): string }} CaseView */

/**
 * @param {string} name
 * @returns {CaseView}
 */
export const viewOf = (name) => PROBLEMS[name] ?? tree;

/**
 * @param {object} props
 * @param {string} props.problem
 * @param {string | null} props.rules
 * @param {string | Input} props.input
 * @param {number} [props.first] The index of the case to open on.
 * @param {string | null} [props.caption]
 * @param {CaseValues[]} [props.values] What the programs printed about each case's vertices.
 * @param {string} [props.id]
 */
export function CaseDrawing({ problem: name, rules, input, first = 0, caption, values, id }) {
  const problem = viewOf(name);
  const own = problem.restore({});
  const target = useMemo(
    () => ({ input: typeof input === "string" ? inputOf(input) : input, problem: name, rules }),
    [name, rules, input],
  );
  const opening = useMemo(() => ({ ...FIRST_VIEW, case: first, tree: 0 }), [target, first]);
  const [changed, setChanged] = useState({ opening, view: opening });
  const view = changed.opening === opening ? changed.view : opening;
  /** @param {Partial<View & { tree: number }>} changes */
  const onChange = (changes) => setChanged({ opening, view: { ...view, ...changes } });

  const [drawn, setDrawn] = useState(
    /** @type {{ target: typeof target, index: number, scene: Scene, cases: number } | null} */ (
      null
    ),
  );
  const task = useTask();
  useEffect(() => {
    const request = { ...target, case: view.case, tree: view.tree };
    task.run(async (signal) => {
      const reply = await callTools("draw_case", request, { signal });
      setDrawn({ target, index: view.case, ...reply });
    });
  }, [target, view.case, view.tree]);

  const printed = drawn?.target === target ? values?.[drawn.index] : undefined;
  const annotated = useMemo(() => withValues(problem, printed), [problem, printed]);
  const shown = drawn?.target.problem === name &&
    !task.error && {
      ...drawn,
      problem: annotated,
      view: { ...view, own },
      reply: null,
      settled: true,
    };

  /** @param {number} index */
  const showCase = (index) => onChange({ ...FIRST_VIEW, case: index });
  return (
    <div class="canvas case-drawing" aria-live="off">
      <Alert text={task.error} />
      {shown && (
        <>
          <header>
            <p>
              {caption && (
                <b>
                  {caption}
                  {say(". ", "。")}
                </b>
              )}
              {annotated.narrate(shown)}
            </p>
            <TreeSwitch
              index={view.tree}
              scene={shown.scene}
              onPick={(tree) => onChange({ tree, centre: null, folded: [] })}
            />
            {shown.cases > 1 && (
              <CaseSwitch index={view.case} cases={shown.cases} onPick={showCase} />
            )}
          </header>
          {printed?.text && <p class="callout first-difference">{sentence(printed.text)}</p>}
          <TreeView id={id} shown={shown} onChange={onChange} />
          <Legend entries={annotated.marks(shown).legend} />
        </>
      )}
    </div>
  );
}

/** @param {{ index: number, scene: Scene, onPick: (index: number) => void }} props */
function TreeSwitch({ index, scene, onPick }) {
  const { trees = 1 } = /** @type {{ trees?: number }} */ (scene.lesson);
  if (trees < 2) return null;
  return (
    <Choices
      legend={say("Which tree", "哪棵树")}
      value={String(index)}
      options={Array.from({ length: trees }, (_, at) => [
        String(at),
        say(`Tree ${at + 1}`, `第 ${at + 1} 棵树`),
      ])}
      onPick={(picked) => onPick(Number(picked))}
    />
  );
}

/** @param {{ index: number, cases: number, onPick: (index: number) => void }} props */
const CaseSwitch = ({ index, cases, onPick }) => (
  <div class="row">
    <IconButton
      icon="back"
      label={say("Previous case", "上一组")}
      disabled={index === 0}
      onClick={() => onPick(index - 1)}
    />
    {say(
      `Case ${grouped(index + 1)} of ${grouped(cases)}`,
      `第 ${grouped(index + 1)} / ${grouped(cases)} 组`,
    )}
    <IconButton
      icon="forward"
      label={say("Next case", "下一组")}
      disabled={index + 1 === cases}
      onClick={() => onPick(index + 1)}
    />
  </div>
);
