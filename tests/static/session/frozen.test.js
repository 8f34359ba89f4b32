// What each release stored, frozen as it wrote it, opens whole.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { single } from "./inputs.js";
import { browserHolding, openTab } from "./tab.js";

const frozen = (version) =>
  JSON.parse(readFileSync(new URL(`../../e2e/frozen-v${version}.json`, import.meta.url)));

async function browserOf({ records, served }) {
  return { ...(await browserHolding(records)), files: { "report.json": JSON.stringify(served) } };
}

/** Every field that is expected, to any depth, is there. */
function assertHolds(actual, expected) {
  if (expected?.constructor !== Object) return assert.deepEqual(actual, expected);
  for (const field in expected) assertHolds(actual[field], expected[field]);
}

async function everyProblem(tab) {
  const problems = [];
  await tab.openFindBug();
  for (const { id } of tab.myProblems.value) {
    await tab.openProblem(id);
    problems.push(tab.myProblem.value);
  }
  return problems;
}

test("version 1 opens: links, the draft, the program, and edits to a link", async () => {
  const { records, "plants link": link, "game link": game } = frozen(1);
  const visit = { version: 1, input: single(4), problem: "redblack", rules: {}, link: game };
  let tab = await openTab(await browserHolding({ ...records, visit }));
  assert.deepEqual([await tab.output(), tab.chosen.value], ["$1\n", "plants"]);
  await tab.type("\n");
  tab = await tab.reload();
  assert.deepEqual([tab.text(), tab.earlier()], [`${records.draft.input}\n`, []]);

  await tab.follow(game);
  assert.equal(await tab.output(), "4\n");
  await tab.follow(link);
  assert.equal(await tab.output(), "$100\n$150\n");
  const { view } = await tab.drawn();
  assert.deepEqual([view.case, view.mode, view.own.pins.length], [1, "steps", 1]);

  const [problem, ...others] = await everyProblem(tab);
  assertHolds(problem, { kind: "plants", mine: { source: records.program.source } });
  assert.deepEqual(others, []);
});

test("version 2 opens: drafts and links", async () => {
  const { links } = frozen(2);
  const tab = await (await openTab(await browserOf(frozen(2)))).reload();
  assert.deepEqual((await tab.drawn()).view.own.moves, [3]);
  assert.deepEqual([tab.view.value.mode, tab.rules.value], ["play", { plants: "all:7" }]);
  tab.undo();
  assert.equal(await tab.output(), "$1\n$1\n");

  await tab.follow(links.exercise);
  assert.deepEqual([await tab.output(), tab.chosen.value], ["$3\n$3\n", null]);
  assert.deepEqual([tab.view.value.exercise, tab.view.value.own], [true, { root: 2 }]);
  await tab.follow(links.edited);
  assert.equal(await tab.output(), "5\n6\n");
});

test("version 2 opens: each earlier program is a problem of its own", async () => {
  const { program } = frozen(2).records;
  const tab = await (await openTab(await browserOf(frozen(2)))).reload();
  const problems = await everyProblem(tab);
  assert.equal(problems.length, 2);
  for (const [at, old] of [program, ...program.earlier].entries()) {
    const trusted = { source: old.trusted, language: old.trustedLanguage };
    const mine = { source: old.source };
    assertHolds(problems[at], { kind: "tree", format: old.format, mine, trusted });
  }
});

test("version 2 opens: what its one form held out of sight", async () => {
  const hidden = { format: "n=1..9; edges", sample: "1\n", tolerance: "1e-6", trusted: "print(2)" };
  const shown = { problem: "plants", source: "print(1)", rules: { plants: "all:1" } };
  const program = { ...frozen(2).records.program, ...hidden, ...shown, earlier: [] };
  const [plants, tree] = await everyProblem(await openTab(await browserHolding({ program })));
  assertHolds(plants, { prices: "all:1", mine: { source: shown.source } });
  assertHolds(tree, {
    format: hidden.format,
    tolerance: hidden.tolerance,
    samples: [{ input: hidden.sample, output: null }],
    trusted: { source: hidden.trusted },
  });
});

test("version 2 opens: a report, in a link or served", async () => {
  const { links, served } = frozen(2);
  const { program, language, trusted, trustedLanguage, ...report } = served.report;
  for (const address of [links.report, "#report"]) {
    const tab = await openTab(await browserOf(frozen(2)), address);
    assertHolds(tab.linkedReport.value, report);
    assertHolds(tab.myProblem.value, {
      mine: { source: program, language },
      trusted: { source: trusted, language: trustedLanguage },
    });
    assert.equal(tab.keptInputs.value[0].input, report.input);
  }
});

test("what a closing tab of version 2 left is stored", async () => {
  const browser = await browserOf(frozen(2));
  const [work] = frozen(2).records["draft earlier"].works;
  const left = [{ shelf: "draft", stamp: 0.5, work: { ...work, input: "1\n2\n0 1\n" } }];
  browser.localStorage.setItem("treejudge unsaved 0.1", JSON.stringify(left));
  const tab = await openTab(browser);
  assert.deepEqual([await tab.output(), tab.earlier().length], ["$1\n", 2]);
});

test("version 3 opens: drafts and links", async () => {
  const { links } = frozen(3);
  const tab = await openTab(await browserOf(frozen(3)));
  assert.deepEqual([tab.outcome.value.output, tab.view.value.own], ["$1\n$1\n", { root: 1 }]);
  assert.deepEqual([tab.rules.value, tab.work.value.rules], [{ plants: "all:1" }, {}]);
  assert.notEqual(tab.draft.previous.fields.revision, tab.work.value.revision);
  tab.undo();
  assert.equal(await tab.output(), "1\n");

  await tab.follow(links.prices);
  assert.equal(await tab.output(), "9\n");
  tab.showAsSent();
  assert.equal(await tab.output(), "$1\n$1\n");
  await tab.follow(links.stopped);
  assert.equal((await tab.reaches("stopped")).output, "5\n");
});

test("what an open or a closing tab of version 3 writes later is taken in", async () => {
  const { records } = frozen(3);
  const browser = await browserOf(frozen(3));
  (await openTab(browser)).close();
  const shelf = "problem w65pc7rsbv";
  const work = { ...records[`head ${shelf}`], ...records[`body ${shelf}`], name: "Later" };
  browser.localStorage.setItem("treejudge unsaved 0.1", JSON.stringify([{ shelf, work }]));
  const tab = await openTab(browser, "?problem=tree");
  assert.deepEqual([tab.myProblem.value.name, tab.keptInputs.value.length], ["Later", 2]);
  tab.atHand.value.swap(tab.atHand.value.previous);
  assert.equal(tab.myProblem.value.name, "Depths");
});

test("version 3 opens: a problem, saved, in a link or served", async () => {
  const { links, served } = frozen(3);
  const browser = await browserOf(frozen(3));
  for (const address of ["?problem=tree", links.problem, "#report"]) {
    const tab = await openTab(browser, address);
    const { programs, ...problem } = served.problem;
    assertHolds(tab.myProblem.value, { ...problem, ...programs });
    assertHolds(tab.keptInputs.value, {
      length: 2,
      0: { verdict: "memory limit" },
      1: served.kept[0],
    });
    if (address.startsWith("#")) {
      assertHolds(tab.linkedReport.value, served.finding);
    } else {
      assert.deepEqual(tab.myProblem.value.ownInput, { input: "3\n1 1\n", answer: "1" });
      const [earlier] = tab.atHand.value.versions.value;
      assert.deepEqual(earlier.fields, { mine: { source: "print(0)", language: "" } });
    }
  }
});

test("version 4 opens: the draft with its history, and a link with its edits", async () => {
  const tab = await openTab(await browserOf(frozen(4)));
  assert.deepEqual([tab.outcome.value.output, tab.view.value.own.root], ["$1\n$1\n", 1]);
  tab.undo();
  assert.equal(await tab.output(), "$100\n$175\n");
  tab.undo();
  assert.equal(await tab.output(), "1\n");
  await tab.follow(frozen(4).links.input);
  assert.equal(await tab.output(), "9\n");
  tab.showAsSent();
  assert.equal(await tab.output(), "$1\n$1\n");
});

test("version 4 opens: a problem, saved, in a link or in a downloaded copy", async ({ mock }) => {
  const { links, backup } = frozen(4);
  const [{ filled, ownInput, editedAt, ...fields }] = Object.values(backup.documents);
  mock.method(Date, "now", () => editedAt); // before what was deleted is erased
  const saved = await openTab(await browserOf(frozen(4)), "?problem=tree");
  const linked = await openTab(undefined, links.problem);
  const copied = await openTab();
  await copied.openBackup(new File([JSON.stringify(backup)], "copy.json"));
  await copied.openFindBug();

  for (const tab of [saved, linked, copied]) {
    assertHolds(
      tab.myProblem.value,
      tab.pick(fields, (name) => !name.includes(" ")),
    );
    assert.deepEqual(
      tab.keptInputs.value.map(({ answer }) => answer),
      [null, "3\n"],
    );
  }
  for (const tab of [saved, copied]) {
    assertHolds(tab.myProblem.value, { filled, ownInput });
    assert.equal(tab.atHand.value.previous.fields.mine.source, "print(0)");
  }
  assert.equal(saved.allProblems.value.find(({ deletedAt }) => deletedAt).name, "Gone");
  const finding = { trustedMessage: "1: d=2\n", conditional: true, unread: ["No vertex is deep."] };
  assertHolds(linked.linkedReport.value, finding);
});
