// Writes the C++ program that makes the picture on the page.

import { hasEntries } from "./spec.js";

// Any byte that could end the literal, or change its meaning, is written in octal.
function stringLiteral(text) {
  const bytes = [...new TextEncoder().encode(text)];
  const isPlain = (byte) => byte >= 32 && byte < 127 && !'"\\?'.includes(String.fromCharCode(byte));
  const literal = `"${bytes.map((byte) => (isPlain(byte) ? String.fromCharCode(byte) : `\\${byte.toString(8).padStart(3, "0")}`)).join("")}"`;
  return bytes.includes(0) ? `std::string{${literal}, ${bytes.length}}` : literal;
}

function drawingLiteral(parser, rows) {
  const isSmall = rows.length * rows[0].length <= 40;
  return `*sm::${parser}(${isSmall ? "" : "\n    "}"${rows.join(isSmall ? "/" : '/"\n    "')}")`;
}

const number = (value) => ({ middle: "sm::middle_layer", unlimited: "sm::unlimited" })[value] ?? String(value);

function rangeLiteral(value) {
  return typeof value === "string"
    ? `sm::at_least(${parseInt(value)})`
    : `sm::range{${[value].flat().map(number).join(", ")}}`;
}

// Each takes a value as the library writes it.
const literals = {
  name: stringLiteral,
  range: rangeLiteral,
  point: (value) => `sm::point{${value.join(", ")}}`,
  choice: (value, { cppType }) => `sm::${cppType}::${value}`,
  mask: (rows) => drawingLiteral("cell_mask::parse", rows),
  shape: (rows) => drawingLiteral("polyomino::parse", rows),
  level: (rows) => drawingLiteral("parse_floor", rows),
  list: (values, { entry }) => `{${values.map((value) => literal(entry, value)).join(", ")}}`,
};

function literal(spec, value) {
  const isUnset = spec.optional && (value === null || value === "random");
  return isUnset ? "std::nullopt" : (literals[spec.type] ?? number)(value, spec);
}

function assignments(spec, value, target) {
  if (spec.type === "struct" && value) {
    const given = spec.fields.filter(({ name }) => name in value);
    const members = given.flatMap((field) =>
      assignments(field, value[field.name], target + (spec.optional ? "->" : ".") + field.name),
    );
    return spec.optional ? [`${target} = sm::${spec.cppType}{};`, ...members] : members;
  }
  if (hasEntries(spec) && spec.entry.type === "struct") {
    const entries = value.flatMap((entry, index) => assignments(spec.entry, entry, `${target}[${index}]`));
    return [`${target} = std::vector<sm::${spec.entry.cppType}>(${value.length});`, ...entries];
  }
  return [`${target} = ${literal(spec, value)};`];
}

// `options` are as the library writes them, with no defaults.
export function program(tab, request, options) {
  const { statements, drawn } = tab.cpp(request);
  const body = [
    `sm::${tab.spec.options.cppType} options;`,
    ...assignments(tab.spec.options, options, "options"),
    "",
    `const std::string seed = ${stringLiteral(request.seed)};`,
    ...statements,
    "",
    `std::cout << sm::to_text(${drawn});`,
    `std::ofstream{"${tab.id}.svg"} << sm::to_svg(${drawn});`,
  ];
  return `// Made with the seedmason playground. Build it with: c++ -std=c++17 -I<seedmason>/include

${tab.headers.map((header) => `#include <seedmason/${header}.hpp>`).join("\n")}

#include <fstream>
#include <iostream>

namespace sm = seedmason;

int main() {
${body.join("\n").replace(/^(?=.)/gm, "    ")}
}
`;
}
