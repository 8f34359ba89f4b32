// Links to what is on the page.

import * as v from "valibot";
import { pick } from "../storage/history.js";
import { encodeLink, LINK_BYTES, TooLargeForLink } from "../storage/link.js";
import { FAILURES, problem as problemShape, ROLES, view as viewShape } from "../storage/shapes.js";
import { keptInputs, myProblem, rulesInForce } from "./my-problems.js";
import { addressWith } from "./opening.js";
import { answered, answers, outcome, target } from "./solving.js";
import { view } from "./view.js";
import { work } from "./work.js";

/** @import { View } from "../problems/types" */
/** @import { SharedProblem, StoredFinding } from "../storage/shapes.js" */

/** @param {Parameters<typeof encodeLink>[0]} shared */
const linkTo = async (shared) => addressWith(await encodeLink(shared));

/**
 * The address of the work as it is now. Rejects with TooLargeForLink.
 * @param {Partial<View>} [changes] How the link's view is to differ from the page's. With `own`,
 *   what was done in the other cases is left out.
 */
export async function linkToHere(changes = {}) {
  const { input, problem: name, rules } = target.value;
  const { problem, cases } = work.value;
  const shown = { ...view.value, ...changes };
  const wasStopped = answered.value && outcome.value.state === "stopped";
  const finished = wasStopped ? answers.value.length : null;
  const blob = await input.blob();
  if (blob.size > LINK_BYTES) throw new TooLargeForLink();
  return linkTo({
    input: await blob.text(),
    problem,
    rules: rules === null ? {} : { [name]: rules },
    view: v.parse(viewShape, shown),
    cases: changes.own ? { [shown.case]: changes.own } : cases,
    finished,
  });
}

/**
 * As much of a hunt's report as a link holds.
 * @typedef {Pick<StoredFinding, "fault" | "hints" | "advice" | "conditional" | "unread"> & ReportAsShown} SharedReport
 * @typedef {object} ReportAsShown
 * @property {string | null} verdict
 * @property {string | null} input
 * @property {string | null} [illustration]
 * @property {(string | null)[] | null} output In pieces.
 * @property {(string | null)[] | null} expected
 * @property {string} errors
 * @property {string} trustedErrors
 */

/**
 * The address of the problem at hand, with its report if that fits, and then as many of its kept
 * inputs as do, the shortest first.
 * Rejects with TooLargeForLink.
 * @param {{ report?: SharedReport | null, withPrograms?: boolean }} [options]
 */
export async function linkToProblem({ report = null, withPrograms = true } = {}) {
  const whole = myProblem.value;
  const prices = whole.kind === "tree" ? null : (rulesInForce.value ?? "");
  const sent = pick(whole, (name) => withPrograms || !ROLES.some((role) => role === name));
  const finding = report && findingOf(report, withPrograms);
  /** @type {SharedProblem} */
  let shared = { problem: v.parse(problemShape, { ...sent, prices }), finding: null, kept: [] };
  let link = await linkTo(shared);
  /** @param {Partial<SharedProblem>} more */
  async function addIfItFits(more) {
    try {
      link = await linkTo({ ...shared, ...more });
    } catch (error) {
      if (error instanceof TooLargeForLink) return false;
      throw error;
    }
    shared = { ...shared, ...more };
    return true;
  }

  const reportLeftOut = finding !== null && !(await addIfItFits({ finding }));
  const others = keptInputs.value
    .filter(({ input, answer }) => input !== finding?.input || answer !== null)
    .sort((one, other) => one.input.length - other.input.length);
  for (const { input, answer, verdict } of others) {
    if (!(await addIfItFits({ kept: [...shared.kept, { input, answer, verdict }] }))) break;
  }
  return { link, reportLeftOut, keptLeftOut: others.length - shared.kept.length };
}

/**
 * @param {SharedReport} report
 * @param {boolean} withPrograms A traceback and a fault both quote the source.
 * @returns {StoredFinding | null}
 */
function findingOf(report, withPrograms) {
  const { input, illustration = null, fault, advice, hints, conditional, unread } = report;
  if (input === null) return null;
  return {
    input,
    illustration,
    failure: FAILURES.find((failure) => failure === report.verdict) ?? null,
    output: report.output?.join("") ?? null,
    expected: report.expected?.join("") ?? null,
    message: withPrograms ? report.errors : "",
    trustedMessage: withPrograms ? report.trustedErrors : "",
    fault: withPrograms ? fault : fault && { ...fault, source: "" },
    advice,
    hints,
    conditional,
    unread,
  };
}
