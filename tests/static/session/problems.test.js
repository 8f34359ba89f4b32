import assert from "node:assert/strict";
import { test } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import { IDBObjectStore } from "fake-indexeddb";
import { seeded } from "../seeded.js";
import { single } from "./inputs.js";
import { openTab, startTab, until } from "./tab.js";

const TREE = "?problem=tree";
const REPORT = {
  verdict: "wrong answer",
  input: "2\n1 2\n",
  output: ["", "1", "\n"],
  expected: ["", "2", "\n"],
  errors: "secret",
  trustedErrors: "1: secret=2",
  conditional: true,
  unread: ["No edge is long."],
  fault: { text: ["overflow", "溢出"], file: "", line: 1, source: "secret" },
  advice: [],
  hints: [],
};

const sourceOf = (problem) => problem.mine.source;
const namesIn = (tab) => tab.myProblems.value.map(({ name }) => name);
const keptIn = (tab) => tab.keptInputs.value.map(({ input }) => input);

async function tabWith(name, browser = undefined) {
  const tab = await openTab(browser, TREE);
  tab.newProblem();
  tab.editProblem({ name });
  await type(tab, `print("${name}")`);
  return tab;
}

async function type(tab, source) {
  tab.editProgram("mine", { source });
  await tab.saved();
}

test("each problem keeps its own programs and inputs, and a reload returns to the tab's", async () => {
  const one = await tabWith("A");
  one.keepInput({ input: "a", verdict: "wrong answer" });
  const other = await tabWith("B", one.browser);
  const tab = await one.reload();
  assert.deepEqual([sourceOf(tab.myProblem.value), keptIn(tab)], ['print("A")', ["a"]]);
  assert.deepEqual(namesIn(tab), ["B", "A"]);
  await tab.openProblem(other.myProblemId.value);
  assert.deepEqual([sourceOf(tab.myProblem.value), keptIn(tab)], [`print("B")`, []]);
});

test("the address follows Find my bug and its problem", async () => {
  let tab = await openTab();
  await tab.openFindBug();
  assert.deepEqual([tab.findBugOpen.value, tab.location.search], [true, TREE]);
  await tab.openKind("plants");
  assert.equal(tab.location.search, "?find-my-bug=plants");
  tab.closeFindBug();
  tab = await tab.reload();
  assert.deepEqual([tab.findBugOpen.value, tab.location.search], [false, ""]);
  assert.deepEqual(tab.myProblems.value, [], "nothing was edited");
  assert.ok(startTab(tab.browser, TREE).findBugOpen.value, "known before storage answers");
});

test("an edit to a link in a second tab costs the first nothing", async () => {
  const first = await tabWith("A");
  const second = await openTab(first.browser, (await first.linkToProblem({ report: REPORT })).link);
  assert.ok(second.fromLink.value && second.findBugOpen.value);
  await type(first, "newest");
  await type(second, "the link's");
  assert.deepEqual([second.fromLink.value, second.location.hash], [false, ""]);
  assert.equal(sourceOf((await first.reload()).myProblem.value), "newest");
  const tab = await second.reload();
  assert.deepEqual([sourceOf(tab.myProblem.value), keptIn(tab)], ["the link's", [REPORT.input]]);
});

test("Find my bug opens on the user's problem, unless built-in input was pasted since", async () => {
  const home = await openTab((await tabWith("A")).browser);
  const opensOn = async (tab) => {
    await tab.openFindBug();
    await sleep(2);
    tab.closeFindBug();
    return tab.myProblem.value.name || tab.myKind.value;
  };
  assert.equal(await opensOn(home), "A");
  await sleep(2);
  await home.paste(single(1));
  await home.output();
  assert.equal(await opensOn(home), "redblack");
  const tab = await home.reload();
  await tab.output();
  assert.equal(await opensOn(tab), "redblack");
  await tab.openFindBug({ name: "B" });
  assert.equal(await opensOn(tab), "B", "it goes on from where it was left");
});

test("a link that is loaded afresh lists the visitor's problems, and Back returns to it", async () => {
  const { link } = await (await tabWith("Sent")).linkToProblem({ report: REPORT });
  const own = await tabWith("Own");
  const tab = await (await openTab(own.browser, link)).reload();
  await until(() => namesIn(tab).length);
  assert.deepEqual([tab.myProblem.value.name, namesIn(tab)], ["Sent", ["Own"]]);
  await tab.openProblem(own.myProblemId.value);
  tab.back();
  await until(() => tab.fromLink.value);
  assert.deepEqual([tab.myProblem.value.name, tab.location.href], ["Sent", link]);
});

test("two tabs that edit different fields at once keep both, and of one field the loser", async () => {
  const one = await tabWith("A");
  const other = await openTab(one.browser, TREE);
  other.editProgram("mine", { source: "mended" });
  other.editProblem({ format: "first" });
  one.editProblem({ name: "AB", format: "second" });
  await Promise.all([other.saved(), one.saved()]);
  await until(() => other.myProblem.value.name === "AB");
  for (const tab of [one, other]) {
    const { format, mine } = tab.myProblem.value;
    const { change, fields } = tab.atHand.value.previous;
    assert.deepEqual([format, mine.source], ["second", "mended"]);
    assert.deepEqual([change, fields], ["tab", { format: "first" }]);
  }
});

test("a key in a program writes no statement and no kept input", async ({ mock }) => {
  const [tab, long] = [await tabWith("A"), "1 2\n".repeat(250_000)];
  tab.editProblem({ statement: long, ownInput: { input: long, answer: "" } });
  tab.keepInput({ input: long, verdict: "time limit" });
  await tab.saved();
  const puts = mock.method(IDBObjectStore.prototype, "put").mock;
  await type(tab, 'print("A2")');
  tab.keepInput({ input: "short" });
  await tab.saved();
  const written = puts.calls.map((call) => call.arguments[1].split(" ")[3] ?? "index");
  assert.deepEqual(written, ["mine", "editedAt", "index", "kept", "editedAt", "index"]);
});

test("an input is kept once, the latest first, until it is removed", async () => {
  let tab = await tabWith("A");
  tab.keepInput({ input: "a", answer: "1" });
  for (const input of ["b", "c", "a"]) tab.keepInput({ input, verdict: "wrong answer" });
  await tab.saved();
  tab.editProblem({ [tab.keptInputs.value[1].name]: null }, "remove");
  tab = await tab.reload();
  assert.deepEqual([keptIn(tab), tab.keptInputs.value[0].answer], [["a", "b"], "1"]);
  tab.atHand.value.swap(tab.atHand.value.previous);
  assert.deepEqual(keptIn(tab), ["a", "c", "b"]);
});

test("an example outlasts a reload, and is listed once a failure is kept with it", async () => {
  let tab = await tabWith("A");
  tab.newProblem({ name: "Example", mine: { source: "print(0)" } });
  tab = await tab.reload();
  await tab.refreshProblems();
  assert.deepEqual([namesIn(tab), sourceOf(tab.myProblem.value)], [["A"], "print(0)"]);
  tab.keepInput({ input: "a", verdict: "wrong answer" });
  tab = await tab.reload();
  assert.deepEqual([namesIn(tab), keptIn(tab)], [["Example", "A"], ["a"]]);
});

test("every deleted problem can be restored whole, from any tab, for thirty days", async ({
  mock,
}) => {
  const first = await tabWith("B", (await tabWith("A")).browser);
  const id = first.myProblemId.value;
  first.keepInput({ input: "b" });
  await first.deleteProblem();
  assert.deepEqual([namesIn(first), first.myProblem.value.name], [["A"], "A"]);
  await first.deleteProblem();
  const tab = await first.reload();
  await tab.restoreProblem(id);
  assert.deepEqual([namesIn(tab), keptIn(tab), tab.allProblems.value.length], [["B"], ["b"], 2]);

  await tab.saved();
  const inAMonth = Date.now() + 31 * 86_400_000;
  mock.method(Date, "now", () => inAMonth);
  await tab.refreshProblems();
  assert.deepEqual(Object.keys(await tab.readDocuments("problem")), [id]);
});

test("a downloaded copy opens whole elsewhere, and does not undo later work", async () => {
  const tab = await tabWith("A");
  tab.keepInput({ input: "a", answer: "1" });
  await type(tab, "saved");
  await tab.paste(single(1));
  const file = new File([await tab.writeBackup()], "copy.json");
  const elsewhere = await openTab();
  await elsewhere.openBackup(file);
  assert.deepEqual(await elsewhere.readDocuments(""), await tab.readDocuments(""));
  assert.equal(elsewhere.text(), single(1));

  await type(tab, "saved, and later");
  await tab.deleteProblem();
  await tab.openBackup(file);
  await tab.openKind("tree");
  assert.deepEqual([sourceOf(tab.myProblem.value), keptIn(tab)], ["saved, and later", ["a"]]);
  assert.equal(tab.atHand.value.previous.fields.mine.source, "saved");
  for (const text of ["{", "[]", '{"version":5,"documents":{}}']) {
    await assert.rejects(tab.openBackup(new File([text], "other.json")), /is not a file from/);
  }
});

test("the last key before closing is kept, and so is one typed before storage answers", async () => {
  const first = await tabWith("A");
  first.editProgram("mine", { source: "last" });
  assert.ok(first.mayLeave());
  first.close();
  const tab = startTab(first.browser, TREE);
  tab.editProblem({ name: "Early" });
  await tab.opened;
  assert.equal(tab.myProblem.value.name, "Early");
  await tab.openProblem(first.myProblemId.value);
  assert.equal(sourceOf(tab.myProblem.value), "last");
});

test("with storage blocked, that is said and the problems last as long as the tab", async () => {
  const tab = await tabWith("A", { indexedDB: undefined, localStorage: undefined });
  const id = tab.myProblemId.value;
  await until(() => tab.atHand.value.refused.value);
  tab.newProblem();
  await tab.openProblem(id);
  assert.equal(sourceOf(tab.myProblem.value), 'print("A")');
});

test("a shared failure keeps the judge's answer that came with its input", async () => {
  const sender = await tabWith("A");
  sender.keepInput({ input: REPORT.input, answer: "2\n" });
  const { keptInputs } = await openTab(
    undefined,
    (await sender.linkToProblem({ report: REPORT })).link,
  );
  assert.deepEqual(
    keptInputs.value.map(({ answer }) => answer),
    ["2\n"],
  );
});

test("a link carries the problem and the kept inputs that fit, and the code if asked", async () => {
  const [sender, random] = [await tabWith("A"), seeded(1)];
  const given = {
    statement: "题面",
    format: "n=2..9; edges",
    samples: [{ input: "1", output: "2" }],
  };
  sender.editProblem(given);
  sender.editProgram("checker", { source: "secret" });
  const noise = Array.from({ length: 20_000 }, () => random(10_000)).join(" ");
  for (const input of ["a", noise, REPORT.input]) sender.keepInput({ input });

  const { link, keptLeftOut } = await sender.linkToProblem({ report: REPORT });
  const tab = await openTab(undefined, link);
  const blanked = { filled: null, editedAt: null };
  const fieldsOf = ({ myProblem }) => ({
    ...tab.pick(myProblem.value, (name) => !name.includes(" ")),
    ...blanked,
  });
  assert.deepEqual(fieldsOf(tab), fieldsOf(sender));
  assert.deepEqual([keptIn(tab), keptLeftOut], [[REPORT.input, "a"], 1]);
  const { failure, output, rules } = tab.linkedReport.value;
  assert.deepEqual([failure, output, rules], ["wrong answer", "1\n", given.format]);
  const { trustedMessage, conditional, unread } = tab.linkedReport.value;
  assert.deepEqual(
    [trustedMessage, conditional, unread],
    [REPORT.trustedErrors, true, REPORT.unread],
  );

  const large = await sender.linkToProblem({ report: { ...REPORT, input: noise } });
  const without = await openTab(undefined, large.link);
  assert.deepEqual([large.reportLeftOut, without.myProblem.value.format], [true, given.format]);

  const bare = await sender.linkToProblem({ report: REPORT, withPrograms: false });
  const { myProblem, linkedReport } = await openTab(undefined, bare.link);
  assert.doesNotMatch(JSON.stringify([myProblem.value, linkedReport.value]), /secret|print/);
});
