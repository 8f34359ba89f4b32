// How the samples and kept inputs fared in the hunt that is shown.

import { computed } from "@preact/signals";
import { say } from "../../language.js";
import { hunting } from "../program/hunt.js";

/** @import { GivenInput, Verdict } from "../protocol" */
/** @typedef {"accepted" | "unchecked" | "unused" | "failed"} Outcome */

const hunt = computed(() => hunting.current.value?.result);
const inputs = computed(() => hunt.value?.inputs ?? []);
// By way of text, so that a hunt's many steps redraw nothing until there is news.
const verdicts = computed(() => JSON.stringify(hunt.value?.step?.given ?? []));

/** Each input that has been tried so far. */
export const outcomes = computed(() =>
  /** @type {(Verdict | null)[]} */ (JSON.parse(verdicts.value)).map((verdict, at) => ({
    ...inputs.value[at],
    outcome: outcomeOf(verdict),
  })),
);

/** Whether there are kept inputs, and they and the samples have all passed. */
export const isFixed = computed(
  () =>
    inputs.value.some(({ kind }) => kind === "kept") &&
    inputs.value.every((_, at) => outcomes.value[at]?.outcome === "accepted"),
);

/**
 * @param {Verdict | null} verdict
 * @returns {Outcome}
 */
function outcomeOf(verdict) {
  if (verdict === null || verdict === "cannot run here") return "unused";
  if (verdict === "no failure found") return "unchecked";
  return verdict === "accepted" ? verdict : "failed";
}

/** @param {{ outcome: Outcome, count?: number }} props */
export function OutcomeTag({ outcome, count }) {
  const [sign, words] = {
    accepted: ["✓ ", say("passed", "通过")],
    failed: ["✗ ", say("failed", "未通过")],
    unchecked: ["", say("not compared", "未比对")],
    unused: ["", say("skipped", "已跳过")],
  }[outcome];
  return <span class={`outcome ${outcome}`}>{`${sign}${count ?? ""} ${words}`}</span>;
}

export function Tally() {
  /** @type {[GivenInput["kind"], string][]} */
  const kinds = [
    ["sample", say("Samples", "样例")],
    ["kept", say("Kept inputs", "保留的输入")],
  ];
  const tallies = kinds.map(([kind, name]) => {
    const all = outcomes.value.filter((one) => one.kind === kind).map(({ outcome }) => outcome);
    return (
      all.length > 0 && (
        <span key={kind} class={kind}>
          {name}{" "}
          {[...new Set(all)].map((outcome) => (
            <OutcomeTag
              key={outcome}
              outcome={outcome}
              count={all.filter((other) => other === outcome).length}
            />
          ))}
        </span>
      )
    );
  });
  return (
    <p class="tally" role="status">
      {tallies}
    </p>
  );
}
