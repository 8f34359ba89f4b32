// The files that a Python program sees, in Emscripten's file system.

/** launcher.py has these names too. */
export const PROGRAM = "program.py";
const [REPORT, COMMAND] = ["/dev/shm/report.json", "/dev/shm/command.json"];

const [INPUT, ARGUMENTS] = ["/dev/stdin", "/tmp/arguments"];
/** The program runs one folder down, so that it may write to `../out.txt`. */
const [ROOT, FOLDER] = ["/tmp/run", "/tmp/run/here"];

export class Folder {
  readInput = false;
  #files;
  /** @type {Set<string>} The paths of the files that it was given, until it writes to them. */
  #given = new Set();

  /** @param {any} files Pyodide's FS. */
  constructor(files) {
    this.#files = files;
    files.unlink(INPUT); // a device, where programs expect a file that has a size
  }

  /**
   * Leaves only what a fresh process would find.
   * @param {string} source
   * @param {import("../types").Trial} trial
   */
  reset(source, trial) {
    const files = this.#files;
    for (const stream of files.streams) if (stream) files.close(stream);
    files.chdir("/");
    this.#empty("/tmp");
    files.mkdirTree(FOLDER);
    files.chdir(FOLDER);
    files.writeFile(PROGRAM, source);
    files.writeFile(REPORT, "{}");
    files.mkdir(ARGUMENTS);
    const paths = trial.files.map((bytes, at) => {
      files.writeFile(`${ARGUMENTS}/${at}`, bytes);
      return `${ARGUMENTS}/${at}`;
    });
    const argv = [PROGRAM, ...paths, ...trial.arguments];
    files.writeFile(COMMAND, JSON.stringify({ argv, keepsErrors: trial.keepsErrors }));
    this.readInput = false;
    this.#given = new Set([`${FOLDER}/${PROGRAM}`]);
    for (const name of [INPUT, ...trial.inputNames]) this.#giveInput(name, trial.text);
    files.open(INPUT, "r");
    files.open("/dev/stdout", "w");
    files.open("/dev/stderr", "w");
  }

  /** @returns {import("./types").Report} */
  get report() {
    return JSON.parse(this.#files.readFile(REPORT, { encoding: "utf8" }));
  }

  /** The files that the program has written, by their paths from its folder. */
  get written() {
    const name = (/** @type {string} */ path) => path.replace(`${FOLDER}/`, "").replace(ROOT, "..");
    return Object.fromEntries(
      this.#writtenUnder(ROOT).map((path) => [name(path), this.#files.readFile(path)]),
    );
  }

  get largestFile() {
    return Math.max(0, ...this.#writtenUnder(ROOT).map((path) => this.#files.lstat(path).size));
  }

  /**
   * @param {string} name
   * @param {string} text
   */
  #giveInput(name, text) {
    const files = this.#files;
    const path = decodeURI(new URL(name, `file://${FOLDER}/`).pathname);
    files.mkdirTree(path.replace(/[^/]*$/, ""));
    if (files.analyzePath(path).exists) files.unlink(path);
    files.writeFile(path, text);
    this.#given.add(path);

    // Notice each read, however the program makes it.
    const { node } = files.lookupPath(path);
    const plain = node.stream_ops;
    /** @type {(operation: string, notice: () => unknown) => Function} */
    const watched =
      (operation, notice) =>
      (/** @type {unknown[]} */ ...given) => {
        notice();
        return plain[operation](...given);
      };
    const onRead = () => Object.assign(this, { readInput: true });
    node.stream_ops = {
      ...plain,
      read: watched("read", onRead),
      mmap: watched("mmap", onRead),
      write: watched("write", () => this.#given.delete(path)),
    };
  }

  /**
   * @param {string} folder
   * @returns {string[]}
   */
  #writtenUnder(folder) {
    return this.#entries(folder).flatMap((path) => {
      if (this.#files.isDir(this.#files.lstat(path).mode)) return this.#writtenUnder(path);
      return this.#given.has(path) ? [] : [path];
    });
  }

  /** @param {string} folder */
  #empty(folder) {
    const files = this.#files;
    for (const path of this.#entries(folder)) {
      if (files.isDir(files.lstat(path).mode)) {
        this.#empty(path);
        files.rmdir(path);
      } else {
        files.unlink(path);
      }
    }
  }

  /**
   * @param {string} folder
   * @returns {string[]}
   */
  #entries(folder) {
    /** @type {string[]} */
    const names = this.#files.readdir(folder);
    return names.filter((name) => !/^\.\.?$/.test(name)).map((name) => `${folder}/${name}`);
  }
}
