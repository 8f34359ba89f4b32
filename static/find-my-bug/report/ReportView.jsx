// Lays out Python's report: the verdict, its input, and what that suggests.

import { capitalised, say, sentence } from "../../language.js";
import { CaseTable } from "./CaseTable.jsx";
import { DebugText } from "./DebugText.jsx";
import { Exhibit, isDrawable } from "./Exhibit.jsx";
import { Rows } from "./Rows.jsx";

/** @import { ComponentChildren } from "preact" */
/** @import { Text } from "../../language.js" */
/** @import { Fault, Report } from "../protocol" */

/**
 * @param {object} props
 * @param {Report} props.report
 * @param {(line: number) => void} [props.onLine] Shows a line of the program.
 * @param {ComponentChildren} [props.actions] More to do with its input.
 * @param {ComponentChildren} [props.children] What to do about the verdict.
 */
export function ReportView({ report, onLine, actions, children }) {
  const { fault, advice, mistakes, hints, leads, table } = report;
  // The reason for a condition stands beside the verdict, among the children.
  const notes = report.notes.slice(report.conditional && !report.unread.length ? 1 : 0);
  return (
    <>
      <Verdict {...report} />
      {fault && <FaultLine fault={fault} onLine={onLine} />}
      <Rows rows={report.rows} />
      <Sentences texts={advice} />
      {children}
      {mistakes.map((mistake) => (
        <p key={mistake[0]} class="callout mistake">
          <b>{say("Likely mistake. ", "可能的错误：")}</b>
          {sentence(mistake)}
        </p>
      ))}
      <Sentences kind="callout hints" texts={hints} />
      <Sentences kind="callout leads" texts={leads} />
      {report.input !== null && <Exhibit report={report} actions={actions} />}
      {(isDrawable(report.problem, report.rules) || report.errors) && <DebugText report={report} />}
      <Sentences
        kind={report.input ? "notes aside" : "notes"}
        texts={[...(report.debug?.notes ?? []), ...notes]}
      />
      {table && table.cases > 1 && <CaseTable table={table} />}
    </>
  );
}

/** @param {Report} report */
function Verdict({ verdict, failed, title, extent }) {
  if (!title) return null;
  const [tone, sign] = failed ? ["failed", "✗ "] : verdict === "accepted" ? ["accepted", "✓ "] : [];
  return (
    <h3 class={`verdict ${tone ?? ""}`}>
      {sign}
      {capitalised(say(...title))} {extent && <small>{say(...extent)}</small>}
    </h3>
  );
}

/** @param {{ kind?: string, texts: Text[] }} props */
export const Sentences = ({ kind = "", texts }) =>
  texts.length > 0 && (
    <ul class={`sentences ${kind}`}>
      {texts.map((text) => (
        <li key={text[0]}>{sentence(text)}</li>
      ))}
    </ul>
  );

/** @param {{ fault: Fault, onLine?: (line: number) => void }} props */
function FaultLine({ fault: { text, line, source }, onLine }) {
  const label = line && say(`Line ${line}`, `第 ${line} 行`);
  return (
    <div class="callout error fault">
      <p>
        {line && onLine ? (
          <button type="button" class="link" onClick={() => onLine(line)}>
            {label}
          </button>
        ) : (
          label
        )}
        {label && say(": ", "：")}
        {say(...text)}
      </p>
      {source && <pre>{source.trim()}</pre>}
    </div>
  );
}
