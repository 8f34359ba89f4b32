import "./navigator.js";
import assert from "node:assert/strict";
import { test } from "node:test";
import { deflateSync } from "node:zlib";
import { ExplainedError } from "../../static/language.js";
import { decodeLink, encodeLink, TooLargeForLink } from "../../static/storage/link.js";
import { seeded } from "./seeded.js";

const SHARED = {
  problem: "plants",
  input: "样例 <b>\n1\n2\n0 1\n",
  rules: { plants: "all:1" },
  view: { case: 0, mode: "steps", step: 3, selected: null, topic: null, exercise: true },
  cases: { 0: { root: 1, pins: [] } },
  finished: null,
};
const decode = (fragment) => decodeLink(fragment, ["plants", "redblack"]);
const pack = (text) => `#v4.${deflateSync(text).toString("base64url")}`;

test("a link gives back what was put in", async () => {
  assert.deepEqual(await decode(await encodeLink(SHARED)), SHARED);
});

test("too much for a link is refused, going in and coming out", async () => {
  const random = seeded(1);
  const noise = Array.from({ length: 20_000 }, () => random(10_000)).join(" ");
  await assert.rejects(encodeLink({ ...SHARED, input: noise }), TooLargeForLink);
  await assert.rejects(decode(pack(" ".repeat(5 * 2 ** 20))), /size limit/);
  await assert.rejects(decode(`#v1.${"A".repeat(20_000)}`), /size limit/);
});

test("a link from a later version says so", () => assert.rejects(decode("#v5.AAAA"), /newer/));

test("fuzzed characters give the original or a message", async () => {
  const [link, random] = [await encodeLink(SHARED), seeded(2)];
  for (let round = 0; round < 1500; round++) {
    const at = random(link.length);
    const tail = round % 5 ? link.slice(at + random(3)) : "";
    const fuzzed = link.slice(0, at) + String.fromCharCode(32 + random(95)) + tail;
    await decode(fuzzed).then(
      (shared) => assert.deepEqual(shared, SHARED),
      (error) => assert.ok(error instanceof ExplainedError, fuzzed),
    );
  }
});

test("a field of the wrong kind gives a message", async () => {
  const odd = [undefined, true, -1, 1.5, 1e300, [], [[]]];
  for (const value of odd) {
    for (const field of ["problem", "input", "view"]) {
      await assert.rejects(decode(pack(JSON.stringify({ ...SHARED, [field]: value }))), /damaged/);
    }
    for (const field of ["case", "mode", "step"]) {
      const view = { ...SHARED.view, [field]: value };
      await assert.rejects(decode(pack(JSON.stringify({ ...SHARED, view }))), /damaged/);
    }
  }
  for (const json of ["null", "7", "{", JSON.stringify({ ...SHARED, problem: "__proto__" })]) {
    await assert.rejects(decode(pack(json)), /damaged/);
  }
});
