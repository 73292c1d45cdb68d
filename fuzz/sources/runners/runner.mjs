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
  return { name, dimension: Number(dimension), returns, takes, last: takes.at(-1), isFirst: FIRST_SIGNATURES.includes(row) };
});

const SPACE = 32;
const bytes = Buffer.alloc(65536);
const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
let at = 0;
let size = 0;

/** Waits until so many bytes are at hand. The end of the input ends the program. @param {number} count */
function need(count) {
  while (size - at < count) {
    const kept = bytes.copy(bytes, 0, at, size);
    [at, size] = [0, kept + readSync(3, bytes, kept, bytes.length - kept)];
    if (size === kept) process.exit(0);
  }
}

/** The next word, as a whole number if it is one. */
function readWhole() {
  for (let value = 0; ; value = 10 * value + bytes[at++] - 48) {
    need(1);
    if (bytes[at] > SPACE) continue;
    ++at;
    return value;
  }
}

function send(lines) {
  const text = Buffer.from(lines.join("\n") + "\n");
  for (let sent = 0; sent < text.length; ) sent += writeSync(4, text, sent);
}

const scratch = new DataView(new ArrayBuffer(24));
const HEX = Array.from({ length: 256 }, (_, byte) => byte.toString(16).padStart(2, "0"));

/** @param {unknown} value */
function number(value) {
  if (typeof value !== "number" && typeof value !== "bigint") {
    throw new TypeError(`expected a number, not ${String(value)}`);
  }
  scratch.setFloat64(0, Number(value));
  let text = "";
  for (let i = 0; i < 8; ++i) text += HEX[scratch.getUint8(i)];
  return text;
}

const NEEDS_MAGNITUDES = "SEAMFUZZ_MAGNITUDES" in process.env;
const SIGNS = ["bff0000000000000", "0000000000000000", "3ff0000000000000"];

/** Four hexadecimal digits at once. A letter has bit 6, and its low bits are 9 short. @param {number} offset */
function digits(offset) {
  const word = view.getInt32(at + offset);
  const nibbles = (word & 0x0f0f0f0f) + 9 * ((word >> 6) & 0x01010101);
  const pairs = (nibbles | (nibbles >> 4)) & 0x00ff00ff;
  return (pairs | (pairs >> 8)) & 0xffff;
}

/** It is both [x, y] and {x, y}, or the same with z. @param {number} dimension */
function readPoint(dimension) {
  need(17 * dimension);
  for (let k = 0; k < dimension; ++k, at += 17) {
    scratch.setInt32(8 * k, (digits(8) << 16) | digits(12), true);
    scratch.setInt32(8 * k + 4, (digits(0) << 16) | digits(4), true);
  }
  const x = scratch.getFloat64(0, true);
  const y = scratch.getFloat64(8, true);
  const point = dimension === 2 ? [x, y] : [x, y, scratch.getFloat64(16, true)];
  point.x = x;
  point.y = y;
  if (dimension === 3) point.z = point[2];
  return point;
}

// No digit is as late as the h of "hole", and the o of "outline" is later.
const LETTER_H = "h".charCodeAt(0);

/** A region's rings come as one item, whose `polygons` each have an outline and then its holes. @param {number} dimension */
function readCall(dimension) {
  const items = [];
  let list = items;
  do {
    need(1);
    if (bytes[at] < LETTER_H) {
      list.push(readPoint(dimension));
      continue;
    }
    const rings = (items[1] ??= Object.assign([], { polygons: [] }));
    if (bytes[at] > LETTER_H) rings.polygons.push([]);
    rings.push((list = []));
    rings.polygons.at(-1).push(list);
    readWhole();
  } while (bytes[at - 1] === SPACE);
  return items;
}

/** @param {any[]} items */
const inThrees = (items) => Array.from({ length: Math.ceil(items.length / 3) }, (_, i) => [0, 1, 2].map((k) => items[3 * i + k]));

/** @param {number} dimension */
const writerOf = (dimension) => (p) => ["x", "y", "z"].slice(0, dimension).map((axis, i) => number(p[i] ?? p[axis])).join(" ");

/**
 * A part has points, indices of points, or triangles. A plain list of indices has three for each part.
 * @param {any[]} parts @param {number[][]} given @param {(point: any) => string} written
 */
function partsLine(parts, given, written) {
  if (typeof parts[0] === "number") parts = inThrees(parts);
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
function answer({ dimension, returns, takes, last }, call, points) {
  const given = returns === "faces" || returns === "pieces" ? points.slice() : null;
  if (last === "*" || last === "t") {
    const rest = points.splice(takes.length - 1);
    points.push(last === "t" ? inThrees(rest) : rest);
  }
  const result = call(...points);
  // Looking these up is much quicker than writing them.
  const isBareSign = returns === "sign" && !NEEDS_MAGNITUDES && typeof result === "number" && !Number.isNaN(result);
  if (isBareSign) return SIGNS[Math.sign(result) + 1];
  const written = writerOf(dimension);
  if (given) return partsLine(Array.from(result), given, written);
  if (returns === "points") return ["points", ...Array.from(result, written)].join(" ");
  if (returns === "fraction" && (result === null || result === undefined)) return "none";
  if (returns === "fraction") {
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

for (;;) {
  const [, index, count] = [readWhole(), readWhole(), readWhole()];
  const [signature, call] = functions[index];
  const answers = [];
  for (let i = 0; i < count; ++i) {
    const points = readCall(signature.dimension);
    try {
      answers.push(answer(signature, call, points));
    } catch (error) {
      answers.push(`error ${error instanceof Error ? error : inspect(error)}`.replace(/\s+/g, " "));
    }
  }
  send(answers);
}
