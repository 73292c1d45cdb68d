// Answers seamfuzz's calls with the functions that a JavaScript module exports.
// Usage: node runner.mjs FILE 3<&0 4>&1 </dev/null >&2
// The protocol is on descriptors 3 and 4, so the kernel may print and read as it likes.
import { Buffer } from "node:buffer";
import { readFileSync, readSync, writeSync } from "node:fs";
import { parse } from "node:path";
import process from "node:process";
import { pathToFileURL } from "node:url";
import { inspect } from "node:util";

// What every version has. They stand in where the environment does not reach, as through ssh.
const FIRST_SIGNATURES =
  "orient:2:sign:ppp segments:2:word:pppp intercept:2:fraction:pppp point-in-triangle:2:word:pppp" +
  " point-in-polygon:2:word:p* area:2:measure:* hull:2:points:*";
const SIGNATURES = (process.env.SEAMFUZZ_SIGNATURES ?? FIRST_SIGNATURES).split(" ").map((row) => {
  const [name, dimension, returns, takes] = row.split(":");
  return { name, dimension: Number(dimension), returns, takes, isFirst: FIRST_SIGNATURES.includes(row) };
});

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

/** Each point is both [x, y] and {x, y}, or the same with z. @param {string} line @param {number} dimension */
function readPoints(line, dimension) {
  const bytes = Buffer.from(line.replaceAll(" ", ""), "hex");
  const points = [];
  for (let at = 0; at < bytes.length; at += 8 * dimension) {
    const point = [bytes.readDoubleBE(at), bytes.readDoubleBE(at + 8)];
    [point.x, point.y] = point;
    if (dimension === 3) point.push((point.z = bytes.readDoubleBE(at + 16)));
    points.push(point);
  }
  return points;
}

/**
 * A part has points, indices of points, or triangles. A plain list of indices has three for each part.
 * @param {any[]} parts @param {number[][]} given @param {(point: any) => string} written
 */
function partsLine(parts, given, written) {
  if (typeof parts[0] === "number") parts = Array.from({ length: Math.ceil(parts.length / 3) }, (_, i) => [0, 1, 2].map((k) => parts[3 * i + k]));
  const isTriangle = (item) => typeof item[0] === "object";
  const text = (item) => {
    if (typeof item === "object") return isTriangle(item) ? Array.from(item, written).join(" ") : written(item);
    if (given[item] === undefined) throw new RangeError(`${item} is not the index of a point`);
    return written(given[item]);
  };
  const lists = parts.map((part) => Array.from(part));
  const word = lists.some((part) => part.some((item) => item && isTriangle(item))) ? "surfaces" : "parts";
  return [word, ...lists.map((part) => `${part.map(text).join(" ")} |`)].join(" ");
}

/** @param {(typeof SIGNATURES)[0]} signature @param {Function} call @param {number[][]} points */
function answer({ dimension, returns, takes }, call, points) {
  const given = returns === "faces" || returns === "pieces" ? points.slice() : null;
  if (!takes.endsWith("p")) {
    const rest = points.splice(takes.length - 1);
    points.push(takes.endsWith("t") ? Array.from({ length: rest.length / 3 }, (_, i) => rest.slice(3 * i, 3 * i + 3)) : rest);
  }
  const result = call(...points);
  const written = (p) => ["x", "y", "z"].slice(0, dimension).map((axis, i) => number(p[i] ?? p[axis])).join(" ");
  if (given) return partsLine(Array.from(result), given, written);
  if (returns === "points") return ["points", ...Array.from(result, written)].join(" ");
  if (returns === "fraction" && (result === null || result === undefined)) return "none";
  if (returns === "fraction" && dimension === 3) {
    if (typeof result === "boolean") return String(result);
    if (typeof result === "object") return `points ${written(result)}`;
  }
  if (typeof result === "string" && (returns === "sign" || returns === "word")) return result.replace(/\s+/g, " ");
  return returns === "word" ? String(Boolean(result)) : number(result);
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
  if (!["name", "type", "range", ...SIGNATURES.flatMap(({ name }) => spellings(name))].includes(key)) {
    throw new Error(`unknown key '${key}' in seamfuzz; use name, type, range or a function's name`);
  }
}
const functions = [];
const greeting = ["seamfuzz 1"];
const names = SIGNATURES.flatMap(({ name }) => spellings(name));
for (const [name, value] of Object.entries(module)) {
  if (typeof value === "function" && !names.includes(name)) greeting.push(`unused\t${name}\tcamel`);
  if (/^seamfuz/i.test(name) && name !== "seamfuzz") greeting.push(`note\t${name} is left out: to use it, name it seamfuzz`);
}
const declared = Array.from(readFileSync(file, "utf8").matchAll(/^(?:function|const|let|var) +(\w+)/gm), ([, name]) => name);
for (const signature of SIGNATURES) {
  const name = spellings(signature.name).find((candidate) => typeof module[candidate] === "function");
  if (name === undefined) {
    const hidden = spellings(signature.name).find((candidate) => declared.includes(candidate));
    if (hidden) greeting.push(`note\t${hidden} is left out: to test it, export it`);
    continue;
  }
  // A script may be older than an operation, and use its name for something else.
  if (!signature.isFirst && ![0, signature.takes.length].includes(module[name].length)) {
    greeting.push(`note\t${name} is left out: it does not take ${signature.takes.length} points`);
    continue;
  }
  functions.push([signature, module[name]]);
  const own = Object.assign({ range: settings.range }, ...spellings(signature.name).map((key) => settings[key]));
  const properties = Object.entries(own).filter(([, value]) => value !== undefined);
  const fields = ["function", settings.name ?? parse(file).name, signature.name, settings.type ?? "f64"];
  greeting.push([...fields, ...properties.map((property) => property.join("="))].join("\t"));
}
send([...greeting, "ready"]);

const input = lines();
for (const request of input) {
  const [, index, count] = request.split(" ");
  const [signature, call] = functions[index];
  const answers = [];
  for (let i = 0; i < Number(count); ++i) {
    const points = readPoints(input.next().value, signature.dimension);
    try {
      answers.push(answer(signature, call, points));
    } catch (error) {
      answers.push(`error ${error instanceof Error ? error : inspect(error)}`.replace(/\s+/g, " "));
    }
  }
  send(answers);
}
