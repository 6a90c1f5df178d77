// A spec is what the page knows of one option. All of it comes from the library's JSON Schema.

function specOf(name, schema, structs) {
  const type = schema["x-type"];
  const spec = {
    name,
    type,
    help: schema.description,
    default: schema.default,
    optional: schema.type.includes("null"),
    minimum: schema.minimum,
    choices: schema.enum?.filter(Boolean),
    words: schema.examples ?? [],
    when: schema["x-when"],
    unless: schema["x-unless"] ?? [],
    cppType: schema["x-enum"],
  };
  if (type === "list") return { ...spec, entry: specOf(name, schema.items, structs) };
  if (type === "struct") return { ...spec, ...structSpec(structs[schema.$ref.split("/").at(-1)], structs) };
  return spec;
}

export function structSpec(schema, structs = schema.$defs) {
  const options = Object.entries(schema.properties).filter(([, option]) => "x-type" in option);
  return {
    type: "struct",
    cppType: schema.title,
    fields: options.map(([name, option]) => specOf(name, option, structs)),
  };
}

export const isDrawing = ({ type }) => ["mask", "level", "shape"].includes(type);

// Other lists are typed in one box, with commas between.
export const hasEntries = ({ type, entry }) =>
  type === "list" && (["struct", "point"].includes(entry.type) || isDrawing(entry));

// Whether its controls take the whole width of the form.
export const isWide = (spec) => spec.type === "struct" || hasEntries(spec) || isDrawing(spec);
