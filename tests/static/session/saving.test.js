import assert from "node:assert/strict";
import { test } from "node:test";
import { deflateSync } from "node:zlib";
import { ENDLESS_GAME, LONG_GAME, single, TWO_GAMES, TWO_TREES } from "./inputs.js";
import { newBrowser, openTab, startTab, until } from "./tab.js";

async function linkTo(text) {
  const sender = await openTab();
  await sender.paste(text);
  const link = await sender.linkToHere();
  sender.close();
  return link;
}

const earlierOf = (tab) => tab.earlier();

test("a reload keeps the input, the place and every case's game", async () => {
  let tab = await openTab();
  const games = [3, 1].map((move) => ({
    moves: [move],
    undone: [],
    restarted: [],
    seat: "both",
    hints: true,
  }));
  await tab.paste(TWO_GAMES);
  for (const [index, own] of games.entries()) {
    tab.showCase(index);
    tab.changeView({ mode: "play", own });
  }
  tab = await tab.reload();
  const { view } = await tab.drawn();
  assert.deepEqual([tab.text(), view.case, view.mode, view.own], [TWO_GAMES, 1, "play", games[1]]);
  tab.showCase(0);
  assert.deepEqual(tab.view.value.own, games[0]);
});

test("a reload shows an example again, with the user's input one step back", async () => {
  let tab = await openTab();
  await tab.paste(single(1));
  tab.example("plants", "The Starfruit trap");
  await tab.setRules("all:7");
  tab = await tab.reload();
  assert.deepEqual([tab.work.value.exampleOf, tab.rules.value], ["plants", { plants: "all:7" }]);
  assert.deepEqual(earlierOf(tab), [single(1)]);
});

test("thirty inputs before the draft can be brought back after a reload", async () => {
  let tab = await openTab();
  for (let weight = 1; weight <= 33; weight++) await tab.paste(single(weight));
  tab = await tab.reload();
  const thirty = Array.from({ length: 30 }, (_, age) => single(32 - age));
  assert.deepEqual(earlierOf(tab), thirty);
  tab.undo();
  tab = await tab.reload();
  assert.deepEqual([tab.text(), ...earlierOf(tab).slice(0, 2)], [32, 33, 31].map(single));
  tab.redo();
  assert.equal(tab.text(), single(33));
});

test("leaving straight after a large paste loses neither it nor the draft before", async () => {
  const [first, large] = [await openTab(), single(2) + "\n".repeat(300_000)];
  await first.paste(single(1));
  await first.saved();
  await first.paste(large);
  assert.ok(first.mayLeave());
  first.close();
  const tab = await openTab(first.browser);
  assert.ok(tab.text() === large);
  assert.deepEqual(earlierOf(tab), [single(1)]);
  assert.deepEqual(Object.keys(tab.browser.localStorage), []);
});

test("what a closed tab left unsaved costs nothing that another has typed since", async () => {
  const [closing, large] = [await openTab(), "\n".repeat(300_000)];
  await closing.paste(single(1));
  await closing.saved();
  const staying = await openTab(closing.browser);
  await closing.type(large);
  closing.close();
  await staying.type(single(2));
  const tab = await staying.reload();
  assert.ok(tab.text() === single(1) + large);
  assert.deepEqual(earlierOf(tab), [single(1) + single(2)]);
});

test("looking through a link again and again piles nothing up", async () => {
  let tab = await openTab(undefined, await linkTo(TWO_GAMES));
  for (let visit = 0; visit < 2; visit++) {
    tab.showCase(1);
    tab = await tab.reload();
  }
  assert.deepEqual([tab.view.value.case, earlierOf(tab)], [0, []]);
});

test("with no room for a last-moment copy, leaving is questioned until it is saved", async () => {
  const tab = await openTab();
  tab.browser.localStorage.setItem = () => assert.fail("full");
  await tab.paste(single(1));
  assert.ok(!tab.mayLeave());
  await tab.saved();
  assert.ok(tab.mayLeave());
});

test("typing before storage answers loses neither text", async () => {
  const first = await openTab();
  await first.paste(single(1));
  await first.saved();
  let tab = startTab(first.browser);
  await tab.paste(single(2));
  await tab.opened;
  await tab.saved();
  assert.deepEqual(earlierOf(tab), [single(1)]);
  tab = await tab.reload();
  assert.deepEqual([tab.text(), earlierOf(tab)], [single(2), [single(1)]]);
});

test("two tabs show the same draft, and each looks about in it by itself", async () => {
  const one = await openTab();
  await one.paste(TWO_GAMES);
  await one.saved();
  const other = await openTab(one.browser);
  one.showCase(1);
  await one.saved();
  other.choose("redblack");
  await until(() => one.chosen.value);
  assert.deepEqual([one.view.value.case, other.view.value.case], [1, 0]);
  for (let turn = 0; turn < 6; turn++) {
    await [other, one][turn % 2].type(single(turn));
    await until(() => one.text() === other.text());
  }
  assert.deepEqual(
    [one.text(), earlierOf(one)],
    [TWO_GAMES + [0, 1, 2, 3, 4, 5].map(single).join(""), []],
  );
});

test("answers that were kept for one text are never shown for another tab's", async () => {
  const slow = await openTab({ ...newBrowser(), later: () => {} });
  await slow.paste(LONG_GAME);
  await slow.saved();
  const quick = await openTab(slow.browser);
  await quick.type(single(1));
  await quick.saved();
  await slow.solve();
  await slow.saved();
  assert.equal((await quick.reload()).outcome.value.output, "");
});

test("the browser is asked to keep the storage once there is work in it", async ({ mock }) => {
  const persist = mock.fn(async () => true);
  const tab = await openTab({ ...newBrowser(), storage: { persist } });
  tab.example("plants", "The Starfruit trap");
  await tab.saved();
  assert.equal(persist.mock.callCount(), 0);
  for (const weight of [1, 2]) await tab.paste(single(weight)).then(tab.saved);
  assert.equal(persist.mock.callCount(), 1);
});

test("blocked storage is reported, and a link still spares the draft", async () => {
  const tab = await openTab({ indexedDB: undefined, localStorage: undefined });
  await tab.paste(single(1));
  await until(() => tab.draft.refused.value);
  await tab.follow(await linkTo(single(2)));
  tab.backToDraft();
  assert.equal(await tab.output(), "1\n");
});

test("each link keeps its own edits, apart from the draft", async () => {
  const links = [await linkTo(single(2)), await linkTo(single(3))];
  let tab = await openTab();
  await tab.paste(single(1));
  for (const link of links) {
    await tab.follow(link);
    tab.changeView({ mode: "steps" });
    assert.ok(!tab.linkEdited.value);
    await tab.type(single(9));
  }
  tab = await tab.reload();
  assert.deepEqual([await tab.output(), tab.linkEdited.value], ["3\n9\n", true]);
  await tab.follow(links[0]);
  assert.equal(await tab.output(), "2\n9\n");

  tab.showAsSent();
  tab = await tab.reload();
  assert.deepEqual([await tab.output(), tab.linkEdited.value], ["2\n", false]);
  tab.undo();
  assert.equal(await tab.output(), "2\n9\n");
  tab.backToDraft();
  assert.deepEqual([await tab.output(), tab.location.hash], ["1\n", ""]);
});

test("making a link the draft keeps the old draft, and Auto", async () => {
  let tab = await openTab();
  await tab.paste(single(1));
  await tab.follow(await linkTo(single(2)));
  tab.adoptLink();
  tab = await tab.reload();
  assert.deepEqual([tab.text(), tab.chosen.value, tab.visitedLink.value], [single(2), null, null]);
  tab.undo();
  assert.equal(tab.text(), single(1));
});

test("a link is solved even when a paste of it would wait", async () => {
  const tab = await openTab(undefined, await linkTo(LONG_GAME));
  assert.equal(await tab.output(), "24\n");
});

test("a link holds every case's work, unless it is given one case's", async () => {
  const sender = await openTab();
  await sender.paste(TWO_TREES);
  sender.changeView({ own: { root: 1 } });
  sender.showCase(1);
  const whole = await openTab(undefined, await sender.linkToHere());
  assert.deepEqual([whole.view.value.case, whole.work.value.cases], [1, { 0: { root: 1 } }]);
  const bare = await openTab(undefined, await sender.linkToHere({ own: { root: 2 } }));
  assert.deepEqual(bare.work.value.cases, { 1: { root: 2 } });
});

test("a damaged link leaves the draft on the page, and its message goes with new input", async () => {
  const first = await openTab();
  await first.paste(single(1));
  await first.saved();
  const tab = await openTab(first.browser, (await linkTo(single(2))).slice(0, -9));
  assert.match(tab.linkFault.value[0], /damaged/);
  assert.equal(tab.text(), single(1));
  await tab.paste(single(3));
  assert.deepEqual([tab.linkFault.value, tab.location.hash], [null, ""]);
});

test("what a chat program joins to the end of a link is no part of it", async () => {
  const [link, tab] = [await linkTo(single(2)), await openTab()];
  await tab.follow(link);
  await tab.type(single(3));
  await tab.saved();
  for (const ending of [".", ").", "。你看看"]) {
    assert.equal(await (await openTab(tab.browser, link + ending)).output(), "2\n3\n");
  }
});

test("a link's prices go with its input, and later pastes get the user's own", async () => {
  for (const [sent, own, onLink, later] of [
    ["all:1", null, "$1\n$1\n", "$100\n$175\n"],
    [null, "all:7", "$100\n$175\n", "$7\n$7\n"],
  ]) {
    const [sender, visitor] = [await openTab(), await openTab()];
    await sender.paste(TWO_TREES);
    await sender.setRules(sent);
    await visitor.setRules(own);
    await visitor.follow(await sender.linkToHere());
    visitor.adoptLink();
    const tab = await visitor.reload();
    assert.equal(await tab.output(), onLink);
    await tab.paste(TWO_TREES);
    assert.equal(await tab.output(), later);
  }
});

test("what was finished before Stop outlasts a reload, and a link made then draws it", async () => {
  let tab = await openTab();
  await tab.paste(`Sample Input\n${single(5)}${ENDLESS_GAME}`);
  const solving = tab.solve();
  await until(() => tab.outcome.value.progress?.bounds);
  tab.stop();
  await solving;
  const { notices, progress } = tab.outcome.value;
  assert.match(notices[0][0], /Sample Input/);
  const visitor = await openTab(undefined, await tab.linkToHere());
  tab = await tab.reload();
  assert.deepEqual(tab.outcome.value.progress.bounds, progress.bounds);
  for (const each of [tab, visitor]) {
    assert.equal((await each.drawn()).scene.size, 2);
    const { state, output } = each.outcome.value;
    assert.deepEqual([state, output, each.outcome.value.notices], ["stopped", "5\n", notices]);
  }
  await tab.type("\n");
  assert.equal((await tab.reload()).outcome.value.output, "");
});

test("the bounds of a first case that was stopped outlast a reload", async () => {
  const tab = await openTab();
  await tab.paste(ENDLESS_GAME);
  const solving = tab.solve();
  await until(() => tab.outcome.value.progress?.bounds);
  tab.stop();
  await solving;
  const { bounds } = tab.outcome.value.progress;
  assert.deepEqual((await tab.reload()).outcome.value.progress.bounds, bounds);
});

test("a case's work that cannot be drawn gives a message, and can be reset", async () => {
  const view = { case: 0, mode: "play", step: 0 };
  const shared = { input: TWO_GAMES, problem: null, rules: {}, view, cases: { 0: { moves: [2] } } };
  const tab = await openTab(
    undefined,
    `#v2.${deflateSync(JSON.stringify(shared)).toString("base64url")}`,
  );
  assert.match((await until(() => tab.replies.state.value.error))[0], /not a legal cut/);
  tab.resetCase();
  await until(() => tab.shownCase.value.settled);
});
