import { plants } from "./plants/index.jsx";
import { redblack } from "./redblack/index.jsx";

/** @type {Record<string, import("./types").ProblemView>} */
export const PROBLEMS = { plants, redblack };
