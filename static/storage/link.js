// Links: `#v4.` and then deflated JSON in base64url. shapes.js has the fields.

import * as v from "valibot";
import { decodeBase64 } from "../base64.js";
import { ExplainedError } from "../language.js";
import { upgradeLink } from "./migrations.js";
import { sharedInput, sharedProblem, VERSION } from "./shapes.js";

export { isIndex } from "./shapes.js";

/** @import { SharedInput, SharedProblem } from "./shapes.js" */

/** `treejudge stress --open` serves its report beside the page, since it may not fit in a link. */
const SERVED_REPORT = { fragment: "#report", file: "report.json" };
const FRAGMENT_LENGTH = 16_000;
/** So that a short link cannot inflate into something that fills the memory. */
export const LINK_BYTES = 2 ** 20;

export class TooLargeForLink extends ExplainedError {
  constructor() {
    super(
      "This is too large for a link. Download it and send the file.",
      "内容太大，放不进链接。请下载后以文件形式发送。",
    );
  }
}

const damaged = () =>
  new ExplainedError(
    "This link is damaged, perhaps cut short when it was copied. Your own draft is shown.",
    "链接已损坏，可能是复制时被截断了。现在显示的是你自己的草稿。",
  );
const tooNew = () =>
  new ExplainedError(
    "This link was made by a newer Treejudge. Reload, or open it in a newer copy.",
    "这个链接由更新版本的 Treejudge 生成。请刷新页面，或用新版本打开。",
  );
const oversized = () =>
  new ExplainedError(
    "This link is past the size limit for links.",
    "这个链接超过了链接的大小上限。",
  );

/** @param {SharedInput | SharedProblem} shared */
export async function encodeLink(shared) {
  const json = new Blob([JSON.stringify(shared)]);
  if (json.size > LINK_BYTES) throw new TooLargeForLink();
  const deflated = json.stream().pipeThrough(new CompressionStream("deflate"));
  const bytes = new Uint8Array(await new Response(deflated).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  const fragment = `#v${VERSION}.${base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}`;
  if (fragment.length > FRAGMENT_LENGTH) throw new TooLargeForLink();
  return fragment;
}

/**
 * Without what a chat program may have joined to its end, such as a full stop or a bracket.
 * @param {string} fragment
 */
export const trimmedLink = (fragment) => fragment.match(/^#(v\d+\.)?[\w-]+/)?.[0] ?? fragment;

/**
 * @param {string} fragment
 * @param {string[]} problems The names that a link may use.
 * @returns {Promise<SharedInput | SharedProblem>} Rejects with an ExplainedError.
 */
export async function decodeLink(fragment, problems) {
  if (fragment === SERVED_REPORT.fragment) return fetchReport();
  if (fragment.length > FRAGMENT_LENGTH) throw oversized();
  const [, version, payload] = fragment.match(/^#v(\d{1,4})\.([\w-]+)$/) ?? [];
  if (Number(version) > VERSION) throw tooNew();
  if (!(Number(version) >= 1)) throw damaged();
  try {
    const shared = upgradeLink(JSON.parse(await inflate(payload)), Number(version));
    return v.parse(v.union([sharedProblem, sharedInput(problems)]), shared);
  } catch (error) {
    throw error instanceof ExplainedError ? error : damaged();
  }
}

async function fetchReport() {
  try {
    const response = await fetch(SERVED_REPORT.file, { cache: "no-store" });
    const served = await response.json();
    return v.parse(sharedProblem, upgradeLink(served, served.version));
  } catch {
    throw new ExplainedError(
      "This failure is gone: it is served only while “treejudge stress --open” runs.",
      "这份出错报告已失效：它只在“treejudge stress --open”运行期间可用。",
    );
  }
}

/** @param {string} payload */
function inflate(payload) {
  const bytes = decodeBase64(payload.replaceAll("-", "+").replaceAll("_", "/"));
  let size = 0;
  const limit = new TransformStream({
    transform(chunk, controller) {
      size += chunk.length;
      if (size > LINK_BYTES) controller.error();
      else controller.enqueue(chunk);
    },
  });
  const stream = new Blob([bytes]).stream();
  return new Response(stream.pipeThrough(new DecompressionStream("deflate")).pipeThrough(limit))
    .text()
    .catch(() => Promise.reject(size > LINK_BYTES ? oversized() : damaged()));
}
