// What earlier releases stored. Each step takes one version to the next, and whatever is old goes
// through all the steps from its own.

import * as v from "valibot";
import { newVersion, pick } from "./history.js";
import { newId, soundFields, storedProblem, storedWork } from "./shapes.js";

/** @import { Unsaved } from "./records.js" */
/** @typedef {Record<string, any>} Old A link, a record, or all the records by their keys. */

/** The first takes version 1 to version 2. */
const STEPS = [
  { link: linkOfVersion1, records: recordsOfVersion1 },
  { link: linkOfVersion2, records: recordsOfVersion2 },
  { link: linkOfVersion3, records: recordsOfVersion3 },
];
const OLD_KEY = /^(draft|visit|program|head|body|earlier|kept)\b/;

/**
 * @param {"link" | "records"} what
 * @param {Old} old
 * @param {number} version
 */
const upgrade = (what, old, version) =>
  STEPS.slice(version - 1).reduce((each, step) => step[what](each), old);

/** @type {(old: Old, version: number) => Old} */
export const upgradeLink = (old, version) => upgrade("link", old, version);

/** @type {(old: Old, version: number) => Unsaved[]} */
const upgradeRecords = (old, version) =>
  Object.entries(upgrade("records", old, version)).map(([id, edits]) => ({ id, edits }));

/**
 * Remove the old records, and give them as edits. A tab that still runs an old release may write
 * more at any time, so the older a record's version, the later it was written.
 * @param {import("./database.js").Records} records
 */
export async function takeOldRecords(records) {
  /** @type {Old} */
  const old = {};
  for (const key of (await records.keys()).filter((key) => OLD_KEY.test(key))) {
    old[key] = await records.get(key);
    records.delete(key);
  }
  return [3, 2, 1].flatMap((version) => {
    const ofVersion = pick(old, (key) => old[key]?.version === version);
    return upgradeRecords(ofVersion, version);
  });
}

/**
 * One change that a closing tab left. Versions 2 and 3 left the whole of what was edited.
 * @param {Old} left
 */
export const upgradeLeftover = (left) =>
  left.shelf ? upgradeRecords({ [`head ${left.shelf}`]: renamed(left.work ?? {}) }, 3) : [left];

// Version 1.

/** @param {Old} link It always named its problem, and held one case's pins or moves. */
function linkOfVersion1({ input, problem, rules, view: { own, ...view } }) {
  const cases = Object.keys(own).length ? { [view.case]: own } : {};
  return { input, problem, rules: rules === null ? {} : { [problem]: rules }, view, cases };
}

/** @param {Old} records One `visit` served whichever link was edited last. */
function recordsOfVersion1({ visit, ...records }) {
  return visit ? { ...records, [`visit ${visit.link}`]: visit } : records;
}

// Version 2.

/** @param {Old} link A report had the problem, two programs and the finding all in one. */
function linkOfVersion2(link) {
  if (!link.report) return link;
  const { problem: kind, rules, tolerance, program, ...rest } = link.report;
  const programs = programsOfVersion2({ ...rest, source: program });
  const problem = {
    kind,
    [kind === "tree" ? "format" : "prices"]: rules ?? "",
    tolerance,
    programs,
  };
  return { problem, finding: rest.input == null ? null : rest };
}

/** @param {Old} old */
const programsOfVersion2 = ({ source, language, trusted, trustedLanguage }) => ({
  mine: { source, language },
  trusted: { source: trusted, language: trustedLanguage },
});

/** @param {Old} work */
const renamed = (work) => ({ inputRules: work.exampleRules, ...work });

/** @param {Old} old */
function recordsOfVersion2({ program, ...old }) {
  /** @type {Old} */
  const records = {};
  for (const id of new Set(Object.keys(old).map((key) => key.replace(/ (place|earlier)$/, "")))) {
    records[`head ${id}`] = renamed({ ...old[id], ...old[`${id} place`] });
    records[`earlier ${id}`] = { versions: old[`${id} earlier`]?.works?.map(renamed) };
  }
  // Find my bug had one set of fields for all problems. Each earlier set becomes a problem too.
  for (const [age, set] of (program ? [program, ...(program.earlier ?? [])] : []).entries()) {
    for (const problem of problemsOfVersion2(set, old.draft?.problem)) {
      records[`head problem ${problem.kind}-${set.editedAt ?? 0}-${age}`] = problem;
    }
  }
  return records;
}

/**
 * Version 1's program went with whichever problem the draft had. In version 2 a format and a
 * trusted program stayed there, unseen, under a built-in problem.
 * @param {Old} set
 * @param {string | null} [draftsProblem]
 */
function problemsOfVersion2(set, draftsProblem) {
  const { source, format, trusted, sample, tolerance, rules } = set;
  if (!source && !format && !trusted) return [];
  const named = set.problem ?? draftsProblem;
  const kinds = new Set(named ? [named] : ["plants", "redblack"]);
  if (format || trusted) kinds.add("tree");
  const [programs, samples] = [programsOfVersion2(set), sample ? [{ input: sample }] : []];
  return [...kinds].map((kind) => {
    // The one that was on screen opens first.
    const editedAt = (set.editedAt ?? Date.now()) - Number(kind !== set.problem);
    return kind === "tree"
      ? { kind, editedAt, format, samples, tolerance, programs }
      : { kind, editedAt, prices: rules && (rules[kind] ?? ""), programs: { mine: programs.mine } };
  });
}

// Version 3.

/** @param {Old} link */
function linkOfVersion3(link) {
  return link.problem?.kind ? { ...link, problem: problemOfVersion3(link.problem) } : link;
}

/** @param {Old} problem Its statement has been read, and must not overrule its other fields. */
function problemOfVersion3({ programs, ...problem }) {
  return { ...problem, ...programs, filled: { statement: problem.statement } };
}

/** @param {Old} work */
function workOfVersion3({ input, run, ...work }) {
  const revision = newId();
  return { ...work, text: input, revision, run: run && { ...run, revision } };
}

/**
 * A document had a `head`, a `body`, whole copies in `earlier`, and a record for each kept input.
 * @param {Old} old
 * @returns {Old} Each document's fields, by its id.
 */
function recordsOfVersion3(old) {
  const ids = Object.keys(old).flatMap((key) => key.match(/^head (.+)/)?.[1] ?? []);
  const documents = ids.flatMap((id) => {
    const isProblem = id.startsWith("problem ");
    const latest = { ...old[`head ${id}`], ...old[`body ${id}`] };
    const [now, ...earlier] = [latest, ...(old[`earlier ${id}`]?.versions ?? [])].flatMap(
      (copy) => {
        const { success, output } = isProblem
          ? v.safeParse(storedProblem, problemOfVersion3(copy))
          : v.safeParse(storedWork, workOfVersion3(copy));
        return success ? [/** @type {Old} */ (output)] : [];
      },
    );
    if (!now) return [];
    const versions = earlier.map((copy, age) => {
      const differs = (/** @type {string} */ name) =>
        !isProblem || JSON.stringify(copy[name]) !== JSON.stringify(now[name]);
      const fields = pick(copy, (name) => name !== "editedAt" && differs(name));
      return newVersion("earlier", (copy.editedAt ?? Date.now()) - age, fields);
    });
    const kept = Object.keys(old)
      .filter((key) => key.startsWith(`kept ${id} `))
      .map((key) => soundFields({ [`kept ${old[key].id}`]: old[key] }));
    return [[id, Object.assign(now, ...versions, ...kept)]];
  });
  return Object.fromEntries(documents);
}
