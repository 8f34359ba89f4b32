// Every saved document in one file, to keep or to take to another browser.

import * as v from "valibot";
import { ExplainedError } from "../language.js";
import { transact } from "./database.js";
import { announceAll, openDocuments, syncAll } from "./document.js";
import { displaced } from "./history.js";
import { exchange, readDocuments, readFields, storable } from "./records.js";
import { soundFields, VERSION } from "./shapes.js";

const backup = v.object({
  version: v.pipe(v.number(), v.maxValue(VERSION)),
  documents: v.record(
    v.pipe(v.string(), v.regex(/^(draft|(visit|problem) \S+)$/)),
    v.pipe(v.record(v.string(), v.unknown()), v.transform(soundFields)),
  ),
});

export async function writeBackup() {
  await syncAll();
  const documents = await readDocuments("");
  // With storage blocked or full, this file is the only way to keep them.
  for (const { id, fields, refused } of openDocuments()) {
    if (refused.peek()) documents[id] = storable(fields.peek());
  }
  return JSON.stringify({ version: VERSION, documents });
}

/**
 * Add what the file holds. Of two copies of a document the one edited later stands, and the
 * other's work goes into its history.
 * @param {File} file
 * @returns The ids of the documents in it.
 */
export async function openBackup(file) {
  const json = await new Response(file).json().catch(() => null);
  const { success, output } = v.safeParse(backup, json);
  if (!success) {
    throw new ExplainedError(
      `“${file.name}” is not a file from “Download everything”, or a newer Treejudge made it.`,
      `“${file.name}”不是“下载全部”生成的文件，或者来自更新版本的 Treejudge。`,
    );
  }
  await syncAll();
  const isWritten = await transact("readwrite", async (records) => {
    for (const [id, brought] of Object.entries(output.documents)) {
      const stored = await readFields(records, id);
      const isOlder = (brought.editedAt ?? 0) < (stored.editedAt ?? 0);
      const edits = isOlder
        ? { ...brought, ...stored, ...displaced(brought, stored, "backup") }
        : brought;
      const restored = stored.deletedAt && !brought.deletedAt ? { deletedAt: null } : {};
      await exchange(records, { id, edits: { ...edits, ...restored }, change: "file" });
    }
    return true;
  });
  if (!isWritten) {
    throw new ExplainedError(
      "It could not be opened: the browser's storage is blocked or full.",
      "浏览器存储被禁用或已满，无法打开这个文件。",
    );
  }
  await announceAll();
  return Object.keys(output.documents);
}
