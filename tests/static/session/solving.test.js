import assert from "node:assert/strict";
import { test } from "node:test";
import { ENDLESS_GAME, LONG_GAME, single, TWO_GAMES } from "./inputs.js";
import { openTab, until } from "./tab.js";

const solveRequest = (tab, text) => ({
  input: tab.inputOf(text),
  chosen: null,
  rules: {},
  only_if_quick: false,
});

async function searching() {
  const tab = await openTab();
  await tab.paste(single(5) + ENDLESS_GAME);
  tab.solve();
  await until(() => tab.outcome.value.progress?.bounds);
  return tab;
}

test("a first visit opens on a tree with every plant", async () => {
  const { scene } = await (await openTab()).drawn();
  assert.deepEqual(new Set(scene.lesson.plant), new Set([-1, 0, 1, 2]));
});

test("an edit takes the answer away at once, and a long input waits to be asked", async () => {
  const tab = await openTab();
  await tab.output();
  await tab.paste(LONG_GAME);
  assert.equal(tab.outcome.value.output, "");
  await tab.reaches("waiting");
  await tab.solve();
  assert.deepEqual([tab.answers.value, tab.problem.value.name], [["24"], "redblack"]);
});

test("a large paste has its bytes ready before Solve is pressed", async (t) => {
  const tab = await openTab();
  await tab.output();
  const made = t.mock.method(globalThis, "Blob").mock;
  await tab.paste(single(7) + "\n".repeat(100_000));
  await tab.saved();
  const beforeSolve = made.callCount();
  await tab.solve();
  assert.deepEqual([tab.answers.value, made.callCount()], [["7"], beforeSolve]);
});

test("moving about in the input does not solve it again", async () => {
  const tab = await openTab();
  await tab.paste(TWO_GAMES);
  const solved = await tab.reaches("solved");
  tab.showCase(9);
  tab.changeView({ own: { hints: true } });
  assert.equal(tab.outcome.value, solved);
  assert.deepEqual([tab.caseIndex.value, tab.view.value.own], [1, { hints: true }]);
});

test("an error does not depend on what was solved before", async () => {
  const [tab, errors] = [await openTab(), []];
  for (const before of ["1\n2\n0 1\n", single(1)]) {
    await tab.paste(before);
    await tab.output();
    await tab.paste("1\n3\n0 1\n1 2 2\n");
    errors.push((await tab.reaches("failed")).error);
  }
  assert.deepEqual(errors[0], errors[1]);
});

test("Stop keeps the finished cases, and a second Stop is no error", async () => {
  const tab = await searching();
  tab.stop();
  const { output, progress } = await tab.reaches("stopped");
  assert.deepEqual([output, progress.case], ["5\n", 1]);

  tab.stop();
  await until(() => tab.scenes.state.value.stopped);
  assert.equal(tab.scenes.state.value.error, null);
  tab.retry();
  assert.equal((await tab.drawn()).scene.size, 2);
  assert.equal(tab.workers.filter(({ ended }) => !ended).length, 1);
});

test("an edit ends a run that no longer applies", async () => {
  const tab = await searching();
  await tab.paste(single(8));
  assert.equal(await tab.output(), "8\n");
  assert.ok(tab.workers[0].ended);
});

test("calls run in order, and one cancelled while it waits never reaches Python", async () => {
  const [tab, cancelled] = [await openTab(), new AbortController()];
  await tab.drawn();
  const engine = new tab.Engine();
  const calls = [1, 2, 3].map((weight) =>
    engine.call("solve", solveRequest(tab, single(weight)), weight === 2 ? cancelled : {}),
  );
  cancelled.abort();
  const [first, second, third] = await Promise.allSettled(calls);
  assert.deepEqual([first.value.output, third.value.output], ["1\n", "3\n"]);
  assert.ok(second.reason instanceof tab.Stopped);
  assert.deepEqual([tab.workers[1].calls, engine.callsWaiting.value], [["solve", "solve"], 0]);
});

test("one engine answers while another is busy", async () => {
  const tab = await searching();
  const { output } = await new tab.Engine().call("solve", solveRequest(tab, single(4)));
  assert.deepEqual([output, tab.outcome.value.state], ["4\n", "running"]);
});

test("Python's refusal is a message, and leaves the worker alive", async () => {
  const tab = await openTab();
  const refused = tab.callPython("read_rules", { problem: "plants", rules: "nonsense" });
  await assert.rejects(refused, ({ text }) => text.every((half) => half.includes("nonsense")));
  assert.equal(tab.workers.length, 1);
});

test("a crash in a run is reported, and the next run has a new worker", async () => {
  const tab = await searching();
  tab.workers[0].dispatchEvent(Object.assign(new Event("error"), { message: "boom" }));
  assert.match((await tab.reaches("failed")).error.text[0], /crashed \(boom\)/);
  await tab.paste(single(8));
  assert.equal(await tab.output(), "8\n");
});

test("a worker that dies in silence is replaced", async ({ mock }) => {
  const tab = await openTab();
  await tab.drawn();
  tab.workers[0].terminate();
  const { setTimeout: realTimeout } = globalThis;
  const hurried = mock.method(globalThis, "setTimeout", (action, _, ...rest) => {
    hurried.mock.restore();
    return realTimeout(action, 0, ...rest);
  });
  assert.equal((await tab.callPython("solve", solveRequest(tab, single(8)))).output, "8\n");
});
