export const trial = (text = "", changes = {}) => ({
  text,
  seconds: 60,
  memoryBytes: 2 ** 30,
  outputBytes: 2 ** 20,
  checks: false,
  timed: false,
  files: [],
  arguments: [],
  keepsErrors: true,
  inputNames: [],
  ...changes,
});

export const printed = ({ output }) => new TextDecoder().decode(output);

/** A run in one line: its ending, then each fault's line, kind and arguments. */
export const told = ({ ending, faults }) =>
  [ending, ...faults.map((f) => [f.line, f.kind, ...f.arguments].join(" ").trim())].join("; ");
