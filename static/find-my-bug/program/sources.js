// The programs that a problem has.

import { say } from "../../language.js";
import { detectLanguage } from "../../runners/index.js";
import { editProblem, myProblem } from "../../session/my-problems.js";

/** @import { Language } from "../../runners/types" */
/** @import { MyProblem } from "../../storage/shapes.js" */
/** @import { Role } from "../protocol" */
/** @typedef {Partial<Record<Role, { source: string, language: Language | "other" }>>} Sources */

export const roleNames = () => ({
  mine: say("Your program", "你的程序"),
  trusted: say("Trusted program", "对拍程序"),
  checker: say("Checker", "答案校验器"),
  validator: say("Validator", "输入校验器"),
  generator: say("Generator", "数据生成器"),
});

/**
 * @param {Role} role
 * @param {Partial<MyProblem[Role]>} changes
 * @param {import("../../storage/history.js").Change} [change]
 */
export function editProgram(role, changes, change) {
  const old = myProblem.peek()[role];
  const staysTemplate =
    old.isTemplate && codeIn(changes.source ?? old.source) === codeIn(old.source);
  const staying = staysTemplate ? old : { source: old.source, language: old.language };
  editProblem({ [role]: { ...staying, ...changes } }, change);
}

/** @param {string} template Python or C++. */
const codeIn = (template) => template.replace(/(#|\/\/).*|\s/g, "");

/**
 * Whether it is a template that would vouch for inputs, though it has none of the problem's rules.
 * @param {MyProblem} problem
 * @param {Role} role
 */
export const awaitsRules = (problem, role) =>
  problem[role].isTemplate &&
  (role === "validator" || (role === "generator" && problem.format.trim() !== ""));

/** @param {{ source: string, language: string }} program */
export const languageOf = ({ source, language }) =>
  language === "cpp" || language === "python" ? language : detectLanguage(source);

/**
 * Those of these roles that are in use. A built-in problem has its solver in place of helpers.
 * @param {MyProblem} problem
 * @param {readonly Role[]} roles
 * @returns {Sources}
 */
export function sourcesOf(problem, roles) {
  /** @param {Role} role */
  const isInUse = (role) =>
    problem[role].source.trim() &&
    (problem.kind === "tree" || role === "mine") &&
    !awaitsRules(problem, role);
  return Object.fromEntries(
    roles
      .filter(isInUse)
      .map((role) => [role, { source: problem[role].source, language: languageOf(problem[role]) }]),
  );
}
