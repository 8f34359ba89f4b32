import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { openTab, until } from "./tab.js";

const ORCHARD = readFileSync(
  new URL("../../../static/examples/orchard/statement.txt", import.meta.url),
  "utf8",
);
/** It has the same title, which decides nothing. */
const SMALLER = ORCHARD.replace("10^5", "50");
const SAMPLE = "5\n1 1 2 3\n";

const read = (tab) =>
  until(() => tab.myProblem.value.filled.statement === tab.myProblem.value.statement);

async function tabWith(statement, fields = {}) {
  const tab = await openTab(undefined, "?problem=tree");
  tab.editProblem({ mine: { source: "print(7)", language: "" }, ...fields });
  tab.keepInput({ input: "kept" });
  tab.pasteStatement(statement);
  await read(tab);
  return tab;
}

test("a statement joins a problem that has none, and fills in what is empty", async () => {
  const { myProblem, myProblems } = await tabWith(ORCHARD, { name: "Mine" });
  const { name, format, samples, mine } = myProblem.value;
  assert.match(format, /n=1..1e5/);
  assert.deepEqual([name, samples.length, mine.source], ["Mine", 1, "print(7)"]);
  assert.equal(myProblems.value.length, 1);
});

for (const clearsFirst of [false, true]) {
  test(`another one starts a new problem${clearsFirst ? ", after Delete too" : ""}`, async () => {
    const tab = await tabWith(ORCHARD);
    const first = tab.atHand.value;
    if (clearsFirst) tab.replaceStatement("");
    tab.pasteStatement(SMALLER);
    await read(tab);
    assert.match(tab.myProblem.value.format, /n=1..50/);
    assert.deepEqual([tab.myProblem.value.mine.source, tab.keptInputs.value], ["", []]);
    const { statement, format, samples, mine } = first.fields.value;
    assert.match(format, /n=1..1e5/);
    assert.deepEqual([statement, samples.length, mine.source], [ORCHARD, 1, "print(7)"]);
  });
}

test("edits between the Delete and the paste do not merge two problems", async () => {
  const tab = await tabWith(ORCHARD);
  const first = tab.atHand.value;
  tab.replaceStatement("");
  tab.editProblem({ format: "" });
  tab.editProblem({ statement: "v" });
  tab.replaceStatement("");
  tab.pasteStatement(SMALLER);
  assert.deepEqual([tab.myProblem.value.mine.source, tab.keptInputs.value], ["", []]);
  assert.equal(first.fields.value.statement, ORCHARD);
});

test("a template vouches for no input until its code has changed", async () => {
  const tab = await tabWith(ORCHARD);
  const roles = ["validator", "generator"];
  const inUseAs = (changes) => {
    for (const role of roles) tab.editProgram(role, changes);
    return Object.keys(tab.sourcesOf(tab.myProblem.value, roles));
  };
  assert.deepEqual(inUseAs({ source: "n = 1\n", isTemplate: true }), []);
  assert.deepEqual(inUseAs({ source: "n = 1\n\n# to do\n" }), []);
  assert.deepEqual(inUseAs({ source: "n = 2\n" }), roles);
});

test("the user can say that it was the same problem, and undo that", async () => {
  const tab = await tabWith(ORCHARD);
  tab.pasteStatement(SMALLER);
  await tab.rejoin();
  await read(tab);
  assert.match(tab.myProblem.value.format, /n=1..50/);
  assert.deepEqual([tab.myProblem.value.mine.source, tab.myProblems.value.length], ["print(7)", 1]);
  tab.atHand.value.swap(tab.atHand.value.previous);
  await read(tab);
  assert.deepEqual(
    [tab.myProblem.value.statement, tab.myProblem.value.samples.length],
    [ORCHARD, 1],
  );
  assert.match(tab.myProblem.value.format, /n=1..1e5/);
});

test("the format follows edits of the statement until the user changes it", async () => {
  const tab = await tabWith(ORCHARD);
  tab.editProblem({ statement: SMALLER });
  await read(tab);
  const own = tab.myProblem.value.format.replace("n=1..50", "n=2..50");
  assert.match(own, /n=2..50/);
  tab.editProblem({ format: own, statement: ORCHARD });
  await read(tab);
  assert.deepEqual([tab.myProblem.value.format, tab.myProblems.value.length], [own, 1]);
});

test("a sample costs neither a typed format nor a statement, and gives way to one", async () => {
  const typed = await tabWith(SAMPLE, { format: "n=1..9; parents" });
  const { format, samples } = typed.myProblem.value;
  assert.deepEqual([format, samples[0].input], ["n=1..9; parents", SAMPLE]);

  const tab = await tabWith(SAMPLE);
  tab.pasteStatement(ORCHARD);
  await read(tab);
  assert.match(tab.myProblem.value.format, /n=1..1e5/);
  tab.pasteStatement(SAMPLE);
  assert.deepEqual(
    [tab.myProblem.value.statement, tab.keptInputs.value[0].input],
    [ORCHARD, SAMPLE],
  );
  assert.equal(tab.myProblems.value.length, 1);
});

test("notes with no sample in them change nothing else", async () => {
  const tab = await tabWith(SAMPLE);
  const { format, samples } = tab.myProblem.value;
  tab.editProblem({ statement: "Count the leaves." });
  assert.match((await until(() => tab.reading.value.error))[0], /no sample/);
  assert.deepEqual([tab.myProblem.value.format, tab.myProblem.value.samples], [format, samples]);
});

test("a format is told from a statement and from a sample", async () => {
  const { isProse, isSample } = await openTab();
  const kindOf = (text) => (isProse(text) ? "prose" : isSample(text) ? "sample" : "format");
  for (const [text, kind] of [
    [ORCHARD, "prose"],
    ["给定一棵树，求它的直径的长度\n输入格式\n3", "prose"],
    ["You are given a tree on $N$.\n$N = 2$", "prose"],
    [SAMPLE, "sample"],
    ["Sample Input\n2\n1 2\nQUERY 1 2\nDONE\n", "sample"],
    ["time 2s\nn=1..2e5 k=1..n\n2*k vertices\nq lines letter a..z", "format"],
  ]) {
    assert.equal(kindOf(text), kind, text);
  }
});
