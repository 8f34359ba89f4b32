import type { Diagnostic, Ending, Kind } from "../types";

export type SyntaxFault = { diagnostics: Diagnostic[]; log: string };

/** What launcher.py has seen of a run. */
export interface Report {
  ending?: Ending;
  status?: number;
  fault?: { kind: Kind; arguments?: string[] };
  line?: number | null;
  /** The file that it died for lack of. */
  missing?: string[];
}
