import assert from "node:assert/strict";
import { test } from "node:test";
import { EditorState } from "@codemirror/state";
import { overWholeText, replacesInput } from "../../../static/input/whole-text.js";
import { cut, restart, undo } from "../../../static/problems/redblack/play.js";
import { single, TWO_GAMES, TWO_TREES } from "./inputs.js";
import { openTab } from "./tab.js";

test("a paste, a file and an example are undone and redone one by one", async () => {
  const tab = await openTab();
  await tab.paste(single(1));
  await tab.paste(single(2));
  await tab.openAndSolve(new File([single(3)], "three.txt"));
  tab.example("plants", "The Starfruit trap");
  for (const weight of [3, 2, 1]) {
    tab.undo();
    assert.equal(await tab.output(), `${weight}\n`);
  }
  assert.equal(tab.draft.previous, undefined);
  tab.redo();
  assert.equal(tab.text(), single(2));
});

test("new work does not cost what was stepped back from", async () => {
  const tab = await openTab();
  for (const weight of [1, 2]) await tab.paste(single(weight));
  tab.undo();
  await tab.paste(single(3));
  assert.deepEqual(tab.earlier(), [single(1), single(2)]);
});

test("browsing examples pushes nothing of the user's out", async () => {
  const tab = await openTab();
  await tab.paste(single(1));
  for (let i = 0; i < 40; i++) tab.example("plants", "The Starfruit trap");
  assert.deepEqual(tab.earlier(), [single(1)]);
});

test("a fix is undone, and is dropped if the input has changed meanwhile", async () => {
  const [tab, faulty] = [await openTab(), "1\n3\n1 2\n2 3\n"];
  await tab.paste(faulty);
  const { fix } = (await tab.reaches("failed")).error;
  await tab.applyFix(fix);
  assert.equal(await tab.output(), "$175\n");
  tab.undo();
  assert.equal(tab.text(), faulty);

  await tab.reaches("failed");
  const fixing = tab.applyFix(fix);
  await tab.paste(single(5));
  await fixing;
  assert.equal(tab.text(), single(5));
});

test("a file too large to edit stands in for the text until it is closed", async () => {
  const tab = await openTab();
  await tab.paste(single(1));
  await tab.openAndSolve(new File([new Uint8Array(2 ** 24 + 1)], "large.txt"));
  assert.equal(tab.isTooLarge.value, true);
  await tab.saved();
  tab.undo();
  assert.equal(tab.isTooLarge.value, false);
  assert.equal(await tab.output(), "1\n");
});

test("each case keeps its game, and a stray key does not lose them", async () => {
  const [tab, game] = [
    await openTab(),
    { moves: [3], undone: [], restarted: [], seat: "black", hints: true },
  ];
  await tab.paste(TWO_GAMES);
  await tab.drawn();
  tab.changeView({ mode: "play", own: game });
  tab.showCase(1);
  assert.deepEqual(tab.view.value.own, {});
  assert.deepEqual(
    tab.shownCase.value.view.own,
    game,
    "the scene on show is still the first case's",
  );
  tab.showCase(0);
  assert.deepEqual(tab.view.value.own, game);

  await tab.type("7");
  assert.deepEqual(tab.view.value.own, {});
  tab.undo();
  assert.deepEqual((await tab.drawn()).view.own, game);
});

test("typing stays in the case, and a paste goes to the first", async () => {
  const tab = await openTab();
  await tab.paste(TWO_TREES);
  tab.showCase(1);
  await tab.type("\n");
  assert.equal((await tab.drawn()).view.case, 1);
  await tab.paste(TWO_GAMES);
  assert.equal((await tab.drawn()).view.case, 0);
});

test("new prices keep the root and the pins of plants that remain, and can be undone", async () => {
  const tab = await openTab();
  const pin = (plant) => ({ vertex: 1, plant, forced: false });
  const own = { root: 1, pins: [pin(-1), pin(1), pin(2)], table: "" };
  await tab.paste(TWO_TREES);
  await tab.output();
  tab.changeView({ own });
  assert.equal(await tab.setRules(null), false);
  await tab.setRules("all:1,1:5,all:2");
  assert.equal(await tab.output(), "$1\n$1\n");
  assert.deepEqual(tab.view.value.own, { ...own, pins: [pin(-1), pin(0)] });
  tab.undo();
  assert.deepEqual([await tab.output(), tab.view.value.own], ["$100\n$175\n", own]);
});

test("Undo after Restart brings the game back, whoever moves first", () => {
  for (const seat of ["red", "black"]) {
    const game = { moves: [3, 1, 2], undone: [], restarted: [], seat, hints: false };
    const afresh = seat === "red" ? restart(game) : cut(restart(game), 3);
    assert.equal(restart(afresh), null);
    assert.deepEqual(undo(afresh), game);
    assert.deepEqual(undo(undo(cut(afresh, 4))), game);
  }
});

test("an example's prices last through typing, and go with it", async () => {
  const tab = await openTab();
  await tab.setRules("all:7");
  tab.showExample("plants", { text: TWO_TREES, rules: "all:1" });
  await tab.type("\n");
  assert.equal(await tab.output(), "$1\n$1\n");
  await tab.paste(TWO_TREES);
  assert.equal(await tab.output(), "$7\n$7\n");
});

test("choosing a problem swaps an untouched example, and never the user's text", async () => {
  const tab = await openTab();
  tab.choose("redblack");
  assert.equal(await tab.output(), "300\n");
  await tab.type("\n");
  const mine = tab.text();
  tab.choose("plants");
  assert.equal(tab.text(), mine);
});

test("which edits count as a new input", () => {
  const state = EditorState.create({ doc: "\n1\n0 1 1 5\n" });
  const edit = (from, to, userEvent) =>
    state.update({ changes: { from, to, insert: "2" }, userEvent });
  assert.ok(replacesInput(edit(0, 11)));
  assert.ok(replacesInput(edit(1, 10)), "blank lines may be left");
  assert.ok(!replacesInput(edit(3, 11)));
  assert.ok(!replacesInput(edit(11, 11)));
  assert.ok(!replacesInput(edit(0, 11, "undo")));
  assert.equal(String(state.update(overWholeText(edit(11, 11))).newDoc), "2");
});
