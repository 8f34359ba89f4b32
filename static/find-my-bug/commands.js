// Commands for the user to copy. Each means the same to a POSIX shell, PowerShell and cmd.

/** @import { Role } from "./protocol" */
/** @import { Sources } from "./program/sources.js" */

/** What all three leave alone between double quotes. */
const QUOTABLE = /^[\w .,;:=|^+*/?()[\]-]*$/;
export const FORMAT_FILE = "format.txt";
export const STATEMENT_FILE = "statement.txt";

/** @type {[Role, string][]} */
const FLAGS = [
  ["trusted", "brute"],
  ["checker", "checker"],
  ["validator", "validator"],
  ["generator", "generator"],
];

/**
 * What to save a program as. In a language that the terminal does not build, it is an executable.
 * @param {string} name
 * @param {NonNullable<Sources[Role]>} program
 */
function fileName(name, { source, language }) {
  if (language !== "other") return `${name}.${language === "cpp" ? "cpp" : "py"}`;
  if (/\bvoid\s+main\s*\(\s*(final\s+)?String\b/.test(source)) return `${name}.java`;
  return /^\s*fn\s+main\b/m.test(source) ? `${name}.rs` : `./${name}`;
}

/**
 * @param {object} hunt
 * @param {string} hunt.problem
 * @param {string | null} hunt.rules The format, or a price list.
 * @param {string} [hunt.statement]
 * @param {Sources} hunt.sources
 * @param {string} hunt.tolerance
 */
export function stressCommand({ problem, rules, statement, sources, tolerance }) {
  const words = ["treejudge", "stress", problem];
  if (statement) words.push("--statement", STATEMENT_FILE);
  const oneLine = rules?.trim().replace(/[\s;]*\n[\s;]*/g, "; ");
  if (oneLine) {
    const flag = problem === "tree" ? "--format" : "--plants";
    words.push(flag, QUOTABLE.test(oneLine) ? `"${oneLine}"` : FORMAT_FILE);
  }
  for (const [role, flag] of FLAGS) {
    if (sources[role]) words.push(`--${flag}`, fileName(flag, sources[role]));
  }
  const error = tolerance.replace(/^10\^/, "1e"); // cmd takes ^ for an escape
  if (/^[\d.e-]+$/i.test(error)) words.push("--tolerance", error);
  if (sources.mine) words.push(fileName("mine", sources.mine));
  return words.join(" ");
}

/** PowerShell has no `<`, and its `>` can write UTF-16. Through cmd the bytes stay as they are. */
export const BATCH_COMMANDS = [
  ["Windows", 'cmd /c ".\\a.exe < batch.in > batch.out"'],
  ["Linux, macOS", "./a.out < batch.in > batch.out"],
];
