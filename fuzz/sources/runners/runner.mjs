// Answers seamfuzz's calls with the functions that a JavaScript module exports.
// Usage: node runner.mjs FILE 3<&0 4>&1 </dev/null >&2
// The protocol is on descriptors 3 and 4, so the kernel may print and read as it likes.
import { Buffer } from "node:buffer";
import { readSync, writeSync } from "node:fs";
import { parse } from "node:path";
import process from "node:process";
import { pathToFileURL } from "node:url";

const OPERATIONS = [
  "orient", "segments", "intercept", "point-in-triangle", "point-in-polygon", "area", "hull",
];

function* lines() {
  const chunk = Buffer.alloc(65536);
  let pending = "";
  for (let size; (size = readSync(3, chunk)) > 0; ) {
    const parts = chunk.toString("latin1", 0, size).split("\n");
    parts[0] = pending + parts[0];
    pending = parts.pop();
    yield* parts;
  }
}

function send(lines) {
  const bytes = Buffer.from(lines.join("\n") + "\n");
  for (let sent = 0; sent < bytes.length; ) sent += writeSync(4, bytes, sent);
}

const scratch = Buffer.alloc(8);

/** @param {unknown} value */
function number(value) {
  if (typeof value !== "number" && typeof value !== "bigint") {
    throw new TypeError(`expected a number, not ${String(value)}`);
  }
  scratch.writeDoubleBE(Number(value));
  return scratch.toString("hex");
}

/** Each point is both [x, y] and {x, y}. @param {string} line */
function readPoints(line) {
  const bytes = Buffer.from(line.replaceAll(" ", ""), "hex");
  const points = [];
  for (let at = 0; at < bytes.length; at += 16) {
    const point = [bytes.readDoubleBE(at), bytes.readDoubleBE(at + 8)];
    [point.x, point.y] = point;
    points.push(point);
  }
  return points;
}

/** @param {string} operation @param {Function} call @param {number[][]} points */
function answer(operation, call, points) {
  if (operation === "hull") {
    const corners = Array.from(call(points), (p) => `${number(p[0] ?? p.x)} ${number(p[1] ?? p.y)}`);
    return ["points", ...corners].join(" ");
  }
  if (operation === "area") return number(call(points));
  const result = operation === "point-in-polygon" ? call(points[0], points.slice(1)) : call(...points);
  if (operation === "intercept") return result === null || result === undefined ? "none" : number(result);
  if (typeof result === "string") return result.replace(/\s+/g, " ");
  return operation === "orient" ? number(result) : String(Boolean(result));
}

/** @param {string} operation */
function spellings(operation) {
  return [operation.replace(/-(.)/g, (_, letter) => letter.toUpperCase()), operation.replaceAll("-", "_")];
}

const file = process.argv[2];
const loaded = await import(pathToFileURL(file).href);
const module = { ...loaded.default, ...loaded };
const settings = module.seamfuzz ?? {};
for (const key of Object.keys(settings)) {
  if (!["name", "type", "range", ...OPERATIONS.flatMap(spellings)].includes(key)) {
    throw new Error(`unknown key '${key}' in seamfuzz; use name, type, range or a function's name`);
  }
}
const functions = [];
const greeting = ["seamfuzz 1"];
for (const operation of OPERATIONS) {
  const name = spellings(operation).find((candidate) => typeof module[candidate] === "function");
  if (name === undefined) continue;
  functions.push([operation, module[name]]);
  const properties = Object.entries({ range: settings.range, ...settings[name] }).filter(([, value]) => value !== undefined);
  const fields = ["function", settings.name ?? parse(file).name, operation, settings.type ?? "f64"];
  greeting.push([...fields, ...properties.map((property) => property.join("="))].join("\t"));
}
if (functions.length === 0) {
  throw new Error(`${file} exports no function that is named after an operation, such as orient`);
}
send([...greeting, "ready"]);

const input = lines();
for (const request of input) {
  const [, index, count] = request.split(" ");
  const [operation, call] = functions[index];
  const answers = [];
  for (let i = 0; i < Number(count); ++i) {
    const points = readPoints(input.next().value);
    try {
      answers.push(answer(operation, call, points));
    } catch (error) {
      answers.push(`error ${String(error)}`.replace(/\s+/g, " "));
    }
  }
  send(answers);
}
