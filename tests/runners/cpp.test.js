import "../static/navigator.js";
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { compile, compiler } from "./cpp.js";
import { printed, told, trial } from "./trial.js";

const source = (name) => readFileSync(new URL(`programs/${name}`, import.meta.url), "utf8");

test("a contestant's template runs as written", async () => {
  const program = await compile(source("template.cpp").replaceAll("\n", "\r\n"));
  const run = await program.run(trial("4\n1 1 2\n"));
  assert.deepEqual([told(run), printed(run)], ["exit", "4 2 1 1\n0.5\n"]);
});

// Each program, its input, and what it prints when built by GCC on Linux.
const AS_WITH_GCC = [
  [
    "wide.cpp",
    "200000",
    "40000000000 19999900000 -1 -1 -1\n7 200000 3846349039138242560 %ld long\n",
  ],
  [
    "gcc.cpp",
    "1 2 3 4 5 6 word 1.5 0x1f 2.5",
    "2 1 3 4 5 6\nword 1.50 31\n002.5 2.500 2.500000 ff true\n",
  ],
  ["few-headers.cpp", "3", "3 8 4 7\n"],
  ["plain.c", "5000000000", "5000000000 1 2 3\n"],
];

for (const [name, input, output] of AS_WITH_GCC) {
  test(`${name} runs as it does with GCC`, async () => {
    const run = await (await compile(source(name))).run(trial(input, { inputNames: ["tree.in"] }));
    assert.deepEqual([told(run), printed(run)], ["exit", output]);
  });
}

test("pb_ds has a priority_queue only where its header is included", async () => {
  await compile(`#include <ext/pb_ds/assoc_container.hpp>
    using namespace std;
    using namespace __gnu_pbds;
    template <class T> using Heap = priority_queue<T>;
    int main() { return Heap<int>().size(); }`);
});

test("C++23 is used for a program that needs it", async () => {
  const program = await compile(`int main() {
    auto sum = [](this auto self, int n) -> int { return n ? n + self(n - 1) : 0; };
    printf("%d %d", sum(4), std::string("tree").contains('e'));
  }`);
  assert.equal(printed(await program.run(trial())), "10 1");
});

test("the optimised build may use vectors, in recursion too", async () => {
  const program = await compile(`typedef int Four __attribute__((vector_size(16)));
    short a[999];
    Four turn(Four v, int n) { return n ? turn(Four{v[1], v[2], v[3], v[0]}, n - 1) + 1 : v; }
    int main() {
      int n = getchar(), sum = 0;
      for (int i = 0; i < n; i++) a[i] = i;
      for (int i = 0; i < n; i++) sum += a[i];
      printf("%d %d", sum, turn(Four{1, 2, 3, 4}, n + 1)[0]);
    }`);
  assert.equal(printed(await program.run(trial("d", { timed: true }))), "4950 103");
});

test("only memory that is touched counts, be it with zeros", async () => {
  const program = await compile(`char rows[900][1 << 20];
    int main() {
      int n = getchar() - '0';
      memset(rows, 0, n * 100 << 20);
      for (int i = 0; i < 4; i++) rows[0][i] = std::vector<char>(50 << 20, i)[n << 20];
      return rows[n][n];
    }`);
  for (const [input, megabytes] of [
    ["0", 50],
    ["3", 350],
  ]) {
    const { memoryBytes, checked } = await program.run(trial(input, { timed: true }));
    assert.ok(!checked && Math.abs(memoryBytes / 2 ** 20 - megabytes) < 5, `${memoryBytes}`);
  }
});

test("a warning is told with its line", async () => {
  const { traits } = await compile('int main() {\nlong long n = 1;\nprintf("%d", n);\n}');
  assert.deepEqual(
    traits.warnings.map(({ kind, line }) => [kind, line]),
    [["WARNING", 3]],
  );
});

const faults = await compile(source("faults.cpp"));

const FAULTS = {
  "vector 2": "exit",
  "vector 3": "exit; 15 CONTAINER_INDEX 3 3",
  "vector -1": "exit; 15 CONTAINER_INDEX -1 3",
  "array 5": "exit; 14 ARRAY_INDEX 5 int[5]",
  empty: "crash; 16 EMPTY_CONTAINER; 16 BAD_ACCESS",
  "overflow 50000": "exit; 17 OVERFLOW 50000 * 50000 int",
  "accumulate 2000000000": "exit; 18 OVERFLOW 2000000000 + 2000000000 int",
  "shift 40": "exit; 19 SHIFT 40",
  "divide 0": "crash; 20 DIVISION",
  null: "crash; 21 NULL_POINTER",
  "return 0": "crash; 7 NO_RETURN",
  "assert 0": "crash; 23 ASSERTION k > 0",
  "at 3": "crash; 24 EXCEPTION out_of_range",
  "recursion 0": "stack; 6 STACK_OVERFLOW",
  "recursion 5": "stack; 26 ARRAY_INDEX 5 int[5]; 6 STACK_OVERFLOW",
  locals: "stack; 8 STACK_OVERFLOW",
  memory: "memory; 28 OUT_OF_MEMORY",
  flood: "output",
  wild: "crash; 32 BAD_ACCESS",
};

for (const [input, facts] of Object.entries(FAULTS)) {
  test(`the facts of a run are told: ${input}`, async () => {
    assert.equal(told(await faults.run(trial(input, { checks: true }))), facts);
  });
}

test("undefined behaviour is survived as on a judge", async () => {
  const run = await faults.run(trial("overflow 50000"));
  assert.deepEqual(
    [printed(run), run.checked, run.faults[0].source],
    ["-1794967296", true, '  if (how == "overflow") cout << k * k;'],
  );
  assert.equal((await faults.run(trial("status 3"))).status, 3);
});

test("streams are buffered as on a judge", async () => {
  assert.equal(printed(await faults.run(trial("mixes"))), "21");
  const run = await faults.run(trial("lost"));
  assert.doesNotMatch(printed(run), /too/);
  assert.equal(run.errors, "a clue");
});

test("a loop that never ends is stopped, on the build that a judge would run", async () => {
  const program = await compile(
    'int main() { fputs("a clue", stderr); for (int n = 0; n < 9;) {} }',
  );
  const run = await program.run(trial("", { seconds: 0.5 }));
  assert.deepEqual([told(run), run.checked, run.errors], ["time", false, "a clue"]);
});

test("files are given, and those that it writes or misses are told", async () => {
  const program = await compile(`int main(int count, char **words) {
    fopen("/home/me/in.txt", "r"), freopen("tree.in", "r", stdin), freopen("a.out", "w", stdout);
    fputs("noise", stderr), putchar(getchar()), putchar(fgetc(fopen(words[1], "r")));
    fputs(words[2], fopen((std::string(words[3]) + "message.txt").c_str(), "w"));
  }`);
  const given = { files: [Buffer.from("b")], arguments: ["c", "./"], inputNames: ["tree.in"] };
  const run = await program.run(trial("a", { ...given, keepsErrors: false }));
  const written = Object.entries(run.written).map(([name, output]) => [name, printed({ output })]);
  assert.deepEqual(Object.fromEntries(written), { "a.out": "ab", "message.txt": "c" });
  assert.deepEqual([run.missing, run.errors, run.errorBytes], [["/home/me/in.txt"], "", 5]);
});

test("a constant may take many steps to work out", async () => {
  const program =
    await compile(`constexpr int sum = [] { int s = 0; for (int i = 0; i < 9999; i++) s++; return s; }();
    int main() { printf("%d", sum); }`);
  assert.equal(printed(await program.run(trial())), "9999");
});

test("a compile error has its position in the source as written", async () => {
  const { errors, log } = await compiler.build("int main() {\n  long n = m;\n}");
  const [{ line, column, message }] = errors;
  assert.deepEqual([line, column, message], [2, 12, "use of undeclared identifier 'm'"]);
  assert.match(log, /long n = m;/);
});

test("a program with no main is told so by that name", async () => {
  assert.match((await compiler.build("int n;")).log, /undefined symbol: main$/m);
});
