import assert from "node:assert/strict";
import { test } from "node:test";
import { blobOfText, stringOfText, textOfString } from "../../static/input/slices.js";

const TEXTS = {
  nothing: "",
  "short lines": "12 345\n".repeat(200_000),
  "blank lines": "\n".repeat(1_200_000),
  "lines longer than a slice": `${"1 ".repeat(400_000)}\n\n${"树🌳".repeat(300_000)}\n7`,
};

for (const [name, string] of Object.entries(TEXTS)) {
  test(`slices do not show in a text of ${name}`, async () => {
    const text = await textOfString(string);
    assert.ok((await stringOfText(text)) === string);
    assert.ok((await (await blobOfText(text)).text()) === string);
  });
}
