// What links and saved documents hold. See docs/contributing/stored-formats.md.
// A field that a later release adds needs a default here, so that what is already stored opens.

import * as v from "valibot";

export const VERSION = 4;
const KINDS = /** @type {const} */ (["plants", "redblack", "tree"]);
export const ROLES = /** @type {const} */ ([
  "mine",
  "trusted",
  "checker",
  "validator",
  "generator",
]);

const index = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const message = v.tuple([v.string(), v.string()]);
const messages = v.optional(v.array(message), []);
const textOrEmpty = v.optional(v.string(), "");
const textOrNull = v.nullish(v.string(), null);
const texts = v.optional(v.array(v.string()), []);
const time = v.nullish(v.number(), null);
const flag = v.optional(v.boolean(), false);

/** What a problem's view keeps for one case. The view checks it for itself, in `restore`. */
const own = /** @type {v.GenericSchema<object>} */ (
  v.custom((value) => value?.constructor === Object)
);

export const view = v.object({
  case: index,
  mode: v.picklist(["solution", "steps", "play"]),
  step: index,
  selected: v.nullish(index, null),
  topic: textOrNull,
  exercise: flag,
});

const cases = v.record(v.pipe(v.string(), v.digits()), own);
const rules = v.record(v.string(), v.string());

/** How a run that the user asked for ended, and for which text and settings. */
const run = v.object({
  revision: textOrEmpty,
  settings: v.string(),
  outcome: v.object({
    state: v.picklist(["solved", "stopped"]),
    problem: v.string(),
    output: v.string(),
    notices: messages,
    progress: v.optional(
      v.object({
        problem: v.string(),
        case: index,
        cases: v.nullable(index),
        finished: v.string(),
        notices: messages,
        bounds: v.nullable(v.tuple([v.string(), v.string(), v.string()])),
      }),
    ),
  }),
});

/** The fields of the first screen's document: the draft, or a visitor's copy of a link. */
export const storedWork = v.object({
  text: v.string(),
  /** New with each change of the text. */
  revision: textOrEmpty,
  /** One too large to edit stands in for the text, and is never stored. */
  file: v.fallback(v.null(), null),
  /** The user's choice, or null to have it recognised. */
  problem: textOrNull,
  /** The user's own, by problem. */
  rules: v.optional(rules, {}),
  /** Those that came with an example or a link. They overrule the user's; "" is the judge's. */
  inputRules: v.optional(rules, {}),
  /** Its problem, while the text is an untouched example. */
  exampleOf: textOrNull,
  cases: v.optional(cases, {}),
  view: v.optional(view, { case: 0, mode: "solution", step: 0 }),
  run: v.fallback(v.nullable(run), null),
  editedAt: time,
});

/** @param {string[]} problems */
export const sharedInput = (problems) =>
  v.object({
    input: v.string(),
    problem: v.nullable(v.picklist(problems)),
    rules: v.record(v.picklist(problems), v.string()),
    view,
    cases,
    finished: v.nullish(index, null),
  });

const program = v.optional(
  v.object({
    source: textOrEmpty,
    language: textOrEmpty,
    /** Until the user changes its code. */
    isTemplate: v.optional(v.literal(true)),
  }),
  {},
);

export const problem = v.object({
  kind: v.picklist(KINDS),
  name: textOrEmpty,
  statement: textOrEmpty,
  /** The unread sentences of the statement that the user has ticked off. */
  ticked: texts,
  samples: v.optional(v.array(v.object({ input: v.string(), output: textOrNull })), []),
  format: textOrEmpty,
  tolerance: textOrEmpty,
  severalAnswers: flag,
  prices: textOrNull,
  mine: program,
  trusted: program,
  checker: program,
  validator: program,
  generator: program,
});

/** The fields of a problem's document. */
export const storedProblem = v.object({
  ...problem.entries,
  /** The statement that was last read, and what it gave. A field that differs is the user's. */
  filled: v.optional(
    v.object({
      statement: textOrEmpty,
      name: textOrEmpty,
      format: textOrEmpty,
      tolerance: textOrEmpty,
    }),
    {},
  ),
  ownInput: v.optional(v.object({ input: textOrEmpty, answer: textOrEmpty }), {}),
  /** What was pasted under My output, for the first screen's input and for the batch. */
  pageOutput: textOrEmpty,
  batchOutput: textOrEmpty,
  editedAt: time,
  deletedAt: time,
});

const sharedKept = v.object({ input: v.string(), answer: textOrNull, verdict: textOrNull });
const keptInput = v.object({ ...sharedKept.entries, keptAt: v.number() });

/** What a change replaced: only the fields that it touched. */
const version = v.object({
  change: v.string(),
  at: v.number(),
  /** While this is set, the fields are what Undo replaced, and Redo brings them back. */
  undoneAt: time,
  fields: v.pipe(v.record(v.string(), v.unknown()), v.transform(soundFields)),
});

/** A document has any number of the last two, named `kept ID` and `version ID`. */
const FIELDS = new Map(
  Object.entries({
    ...storedWork.entries,
    ...storedProblem.entries,
    kept: v.nullable(keptInput),
    version: v.nullable(version),
  }),
);

export const FAILURES = /** @type {const} */ ([
  "wrong answer",
  "format fault",
  "runtime error",
  "time limit",
  "memory limit",
  "output limit",
  "undefined behaviour",
  "input not read",
]);

/** What a hunt found. */
const finding = v.object({
  input: v.string(),
  failure: v.nullish(v.picklist(FAILURES), null),
  illustration: textOrNull,
  output: textOrNull,
  expected: textOrNull,
  message: textOrEmpty,
  trustedMessage: textOrEmpty,
  conditional: flag,
  unread: texts,
  fault: v.nullish(
    v.object({
      text: message,
      file: textOrEmpty,
      line: v.nullish(index, null),
      source: textOrEmpty,
    }),
    null,
  ),
  advice: messages,
  hints: messages,
});

export const sharedProblem = v.object({
  problem,
  kept: v.optional(v.array(sharedKept), []),
  finding: v.nullish(finding, null),
});

/**
 * @typedef {(typeof KINDS)[number]} Kind
 * @typedef {(typeof ROLES)[number]} Role
 * @typedef {Record<string, any>} Fields Some or all of a document's, by name.
 * @typedef {v.InferOutput<typeof storedWork>} StoredWork
 * @typedef {v.InferOutput<ReturnType<typeof sharedInput>>} SharedInput
 * @typedef {v.InferOutput<typeof keptInput>} KeptInput
 * @typedef {v.InferOutput<typeof storedProblem>} MyProblem
 * @typedef {Partial<v.InferInput<typeof storedProblem>>} GivenProblem
 * @typedef {v.InferOutput<typeof finding>} StoredFinding
 * @typedef {v.InferOutput<typeof sharedProblem>} SharedProblem
 * @typedef {StoredFinding & { problem: Kind, rules: string | null, tolerance: string }} Report
 */

/**
 * Those of the fields that are known and have their shape.
 * @param {Fields} fields
 * @returns {Fields}
 */
export function soundFields(fields) {
  const sound = Object.entries(fields).flatMap(([name, value]) => {
    const { success, output } = v.safeParse(FIELDS.get(name.split(" ")[0]) ?? v.never(), value);
    return success ? [[name, output]] : [];
  });
  return Object.fromEntries(sound);
}

/**
 * @param {unknown} value
 * @returns {value is number}
 */
export const isIndex = (value) => v.is(index, value);

export const newId = () => Math.random().toString(36).slice(2);
