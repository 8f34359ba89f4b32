import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { start } from "./python.js";
import { printed, told, trial } from "./trial.js";

const OLDER = readFileSync(new URL("python-older.py", import.meta.url), "utf8");
const python = await start(`${OLDER}import fileinput, functools, mmap, concurrent.futures.thread`);

// Each prints the sum of its input's numbers.
const RIGHT = {
  "for an older Python": OLDER,
  fileinput: "import fileinput\nprint(sum(map(int, fileinput.input())))",
  "/dev/stdin": "print(sum(map(int, open('/dev/stdin'))))",
  "/dev/stdout": "print(int(input()) + int(input()), file=open('/dev/stdout', 'w'))",
  "a stream never flushed": "write = open(1, 'w').write\nwrite(f'{sum(map(int, open(0)))}\\n')",
  "a stream that is closed":
    "with open(0) as i, open(1, 'w') as o: print(sum(map(int, i)), file=o)",
  __file__: "import os\nassert os.path.exists(__file__)\nprint(sum(map(int, open(0))))",
  "os._exit": "import os\nprint(sum(map(int, open(0))), flush=True)\nos._exit(0)\nprint(1)",
  "exit()": "print(sum(map(int, open(0))))\nexit()\nprint(1)",
  "the input's size": "import os\nprint(sum(map(int, os.read(0, os.fstat(0).st_size).split())))",
  mmap: "import mmap\nprint(sum(map(int, mmap.mmap(0, 0, prot=mmap.PROT_READ).read().split())))",
  "array('l')": "from array import array\nprint(sum(array('l', map(int, open(0)))))",
  "sys.maxsize": "import sys\nprint(min(sys.maxsize, sum(map(int, open(0)))))",
  atexit: `import atexit, io, os, sys
sys.stdout = out = io.StringIO()
atexit.register(lambda: os.write(1, out.getvalue().encode()))
print(sum(map(int, open(0))))`,
  __del__: `import os
class Out:
    def __del__(self, write=os.write): write(1, self.text.encode())
out = Out()
out.text = f"{sum(map(int, open(0)))}\\n"`,
  "a long chain of nodes": `class Node: pass
last = None
for _ in range(50000): node, last = last, Node(); last.next = node
print(sum(map(int, open(0))))`,
  "a thread for its stack": `import resource, sys, threading
resource.setrlimit(resource.RLIMIT_STACK, (resource.RLIM_INFINITY,) * 2)
threading.stack_size(1 << 26)
def main():
    print(sum(map(int, sys.stdin)))
    sys.exit()
threading.Thread(target=main).start()`,
  "changes to the library and the folder": `import builtins, math, os, sys
assert not os.path.exists("left") and math.pi > 3 and sys.getrecursionlimit() == 1000
assert "total" not in globals()
total = sum(map(int, open(0)))
print(total)
os.makedirs("left/over")
sys.setrecursionlimit(50)
math.pi = builtins.sum = 0`,
};

for (const [name, source] of Object.entries(RIGHT)) {
  test(`a right program passes run after run: ${name}`, () => {
    for (const first of [1, 2]) {
      const run = python.run(trial(`${first}\n5000000000\n`), source);
      assert.deepEqual(
        [told(run), run.status, printed(run)],
        ["exit", 0, `500000000${first}\n`],
        run.errors,
      );
    }
  });
}

const DEEP = "import sys, functools\nsys.setrecursionlimit(10**6)\n";
const THROUGH_C = `${DEEP}def f(): sum(f() for _ in "a")\n`;

const THREAD = "import threading\nthreading.Thread(target=lambda: 1 / 0).start()";

const ENDINGS = [
  [`${THROUGH_C}f()`, /^stack;.* STACK_OVERFLOW$/],
  [`${THROUGH_C}try: f()\nexcept Exception: pass`, /^stack;.* STACK_OVERFLOW$/],
  ["def f(): f()\nf()", /^crash; 1 EXCEPTION RecursionError: maximum/],
  ["\nbytearray(2**30)", /^memory; 2 OUT_OF_MEMORY$/],
  ["try: bytearray(2**30)\nexcept: pass", /^memory;.* OUT_OF_MEMORY$/],
  ["from collection import deque", /^crash; 1 EXCEPTION ModuleNotFoundError.*'collection'/],
  ["import collections.deque", /^crash; 1 EXCEPTION ModuleNotFoundError/],
  ["import js", /^crash; 1 EXCEPTION ModuleNotFoundError/],
  ["import heapq\n\nheapq.nlargest(2, 7)", /^crash; 3 EXCEPTION TypeError/],
  ["import random\nrandom.randint(1, 2.5)", /^crash; 2 EXCEPTION TypeError/],
  ["input()\nopen('tree.in')", /^crash; 2 EXCEPTION FileNotFoundError/],
  ["\nassert 1 > 2", /^crash; 2 ASSERTION 1 > 2$/],
  [THREAD, /^exit; 2 EXCEPTION ZeroDivisionError/],
  ["while True: print('x' * 999)", /^output$/],
  ["out = open('a.out', 'w')\nwhile True: out.write('x' * 9)", /^output$/],
  ["import numpy", /^unsupported; 1 MISSING numpy$/],
  ["import cgi\ncgi.escape('')", /^unsupported; 2 MISSING cgi$/],
  ["import random\nrandom.sample(range(10**18), 2)", /^unsupported; 2 NARROW_TYPE$/],
  [
    "from concurrent.futures import ThreadPoolExecutor as P\nP().submit(print)",
    /^unsupported; 2 MISSING threading$/,
  ],
];

for (const [source, ending] of ENDINGS) {
  test(`how it ends: ${source.replaceAll("\n", " / ")}`, () => {
    assert.match(told(python.run(trial("1\n"), source)), ending);
  });
}

test("a program's own status is kept", () => {
  const sources = ["exit(3)", "import os\nos._exit(4)", "exit('no')", THREAD];
  const runs = sources.map((source) => python.run(trial(), source));
  assert.deepEqual(
    runs.map(({ ending, status }) => `${ending} ${status}`),
    ["exit 3", "exit 4", "exit 1", "exit 0"],
  );
});

test("an endless loop is stopped on its line, even if it catches everything", () => {
  const source = "try:\n    while True: pass\nexcept BaseException:\n    print(1)";
  const stopped = python.run(trial("", { seconds: 0.1 }), source);
  assert.deepEqual([told(stopped), printed(stopped)], ["time; 2 STILL_RUNNING", ""]);
});

test("memory is each run's own peak, and is stopped at the trial's limit", () => {
  const megabytes = (size) => python.run(trial(), `b"x" * ${size} * 2**20`).memoryBytes / 2 ** 20;
  assert.deepEqual([Math.round(megabytes(50) / 10), Math.round(megabytes(0) / 10)], [5, 0]);
  const growing = "kept = []\nwhile True: kept.append([0] * 9)";
  assert.equal(python.run(trial("", { memoryBytes: 2 ** 24 }), growing).ending, "memory");
});

test("a crash keeps its output, and its standard error", () => {
  const source = "import sys\nprint(7)\nprint('n = 2', file=sys.stderr)\n[][0]";
  const run = python.run(trial(), source);
  assert.equal(printed(run), "7\n");
  assert.match(run.errors, /^n = 2\nTraceback.*"program.py", line 4.*IndexError: list index/s);
  assert.equal(run.faults[0].source, "[][0]");
});

test("a checker gets its files as arguments", () => {
  const files = ["input", "output", "answer"].map((text) => new TextEncoder().encode(text));
  const source = "import sys\nprint(*(open(name).read() for name in sys.argv[1:]))";
  assert.equal(printed(python.run(trial("", { files }), source)), "input output answer\n");
});

test("plain recursion is not limited by the engine's stack", () => {
  const source = `${DEEP}def f(n): return n and 1 + f(n - 1)\nprint(f(200000))`;
  assert.equal(printed(python.run(trial(), source)), "200000\n");
});

test("each run draws its own random numbers", () => {
  const draw = () => printed(python.run(trial(), "import random\nprint(random.random())"));
  assert.notEqual(draw(), draw());
});

test("files are given, and those that it writes or misses are told", () => {
  const source = `import sys
with open("../tree.in") as given: open(sys.argv[2] + "a.out", "w").write(given.read() + sys.argv[1])`;
  const without = python.run(trial("1"), source);
  assert.deepEqual([without.missing, without.readInput], [["../tree.in"], false]);
  const run = python.run(
    trial("1", { inputNames: ["../tree.in"], arguments: ["2", "./"] }),
    source,
  );
  assert.deepEqual([Object.keys(run.written), run.readInput], [["a.out"], true]);
  assert.equal(printed({ output: run.written["a.out"] }), "12");
});

test("recursion through a cache goes as deep as the program's own limit", async () => {
  const cached = await start(`import functools, sys
sys.setrecursionlimit(200010)
@functools.cache
def f(n): return n and 1 + f(n - 1)
print(f(int(input())))`);
  assert.equal(printed(cached.run(trial("200000"))), "200000\n");
  assert.match(told(cached.run(trial("200020"))), /^crash; 4 EXCEPTION RecursionError/);
});

test("a syntax error is found before any run", async () => {
  assert.equal(python.syntaxError, null);
  const { diagnostics } = (await start("# coding: gbk 树\nprint n")).syntaxError;
  assert.deepEqual([diagnostics[0].line, diagnostics[0].column], [2, 1]);
  assert.match(diagnostics[0].message, /Missing parentheses/);
});
