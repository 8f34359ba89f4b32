// Find my bug: the problem and its programs on one side, and what comes of them on the other.

import { useEffect } from "preact/hooks";
import { Choices } from "../controls/Choices.jsx";
import { Tabs } from "../controls/Tabs.jsx";
import { say } from "../language.js";
import { keptInputs, myKind, myProblem } from "../session/my-problems.js";
import { ProblemPane } from "./format/ProblemPane.jsx";
import { InputsPane } from "./inputs/InputsPane.jsx";
import { Tally } from "./inputs/Outcomes.jsx";
import { comparing } from "./output/compare.js";
import { OutputForm, OutputResult } from "./output/OutputForm.jsx";
import { nameOf, ProblemBar, ProblemNotices } from "./ProblemBar.jsx";
import { HuntForm } from "./program/HuntForm.jsx";
import { HuntResult, Running } from "./program/HuntResult.jsx";
import { hunting } from "./program/hunt.js";
import { loadDefaults } from "./python.js";
import { checked, pane } from "./shown.js";

/** @import { ComponentChildren } from "preact" */
/** @import { Pane } from "./shown.js" */

const PANES = { problem: ProblemPane, inputs: InputsPane, result: HuntResult };

/** @param {{ children: ComponentChildren }} props The children are the page's banners. */
export function FindBugPage({ children }) {
  const own = myKind.value === "tree";
  const ofOutput = !own && checked.value === "output";
  useEffect(() => {
    loadDefaults();
    // Nothing runs on out of sight. What was found stays for the next time.
    return () => {
      hunting.stop();
      comparing.stop();
    };
  }, []);
  const name = nameOf(myProblem.value);
  useEffect(() => {
    const { title } = document;
    document.title = `${name} · ${title}`;
    return () => {
      document.title = title;
    };
  }, [name]);
  return (
    <main class="find-my-bug" onDragOver={keepPage} onDrop={keepPage}>
      <section class="card programs" aria-label={say("Programs", "程序")}>
        <ProblemBar>{!own && <WhatToCheck />}</ProblemBar>
        {children}
        <ProblemNotices />
        {ofOutput ? <OutputForm /> : <HuntForm />}
      </section>
      <section class="card panes" aria-label={say("Result", "结果")}>
        {ofOutput ? <OutputResult /> : <Panes own={own} />}
      </section>
    </main>
  );
}

/**
 * A file that misses its box would otherwise replace the page.
 * @param {DragEvent} event
 */
function keepPage(event) {
  if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
}

const WhatToCheck = () => (
  <Choices
    legend={say("What to check", "检查对象")}
    value={checked.value}
    options={[
      ["program", say("My program", "我的程序")],
      ["output", say("My output", "我的输出")],
    ]}
    onPick={(picked) => {
      checked.value = picked;
    }}
  />
);

/** @param {{ own: boolean }} props */
function Panes({ own }) {
  const inputs = myProblem.value.samples.length + keptInputs.value.length;
  /** @type {[Pane, ComponentChildren][]} */
  const tabs = [
    ["problem", say("Problem", "题目")],
    ["inputs", [say("Inputs", "输入"), inputs > 0 && <small key="count">{` ${inputs}`}</small>]],
    ["result", say("Result", "结果")],
  ];
  const shown = !own && pane.value === "problem" ? "result" : pane.value;
  const Shown = PANES[shown];
  return (
    <>
      <header>
        <Tabs
          value={shown}
          tabs={own ? tabs : tabs.slice(1)}
          onPick={(picked) => {
            pane.value = picked;
          }}
        />
        <Tally />
      </header>
      {shown !== "result" && <Running />}
      <Shown />
    </>
  );
}
