// Runs the plugin away from the page, so that no option can freeze it. A message names one of `jobs`.

import { stringify } from "../options/json.js";
import loadPlugin from "../seedmason.js";
import { tabs } from "../tabs/tabs.js";

const mostShownCharacters = 2_000_000;
const loading = loadPlugin();
let plugin;

// Each argument is text, or the bytes of a file.
function call(name, ...texts) {
  const pointers = texts.map((text) => {
    const bytes = typeof text === "string" ? new TextEncoder().encode(text) : text;
    const pointer = plugin._malloc(bytes.length + 1);
    plugin.HEAPU8.set(bytes, pointer);
    plugin.HEAPU8[pointer + bytes.length] = 0;
    return pointer;
  });
  const reply = plugin[`_seedmason_${name}`](...pointers);
  const text = plugin.UTF8ToString(reply);
  plugin._seedmason_free(reply);
  for (const pointer of pointers) plugin._free(pointer);
  return JSON.parse(text);
}

const tabOf = (tabId) => tabs.find(({ id }) => id === tabId);

const jobs = {
  describe: (generator) => call("describe", generator).result,

  read: (generator, file) => call("generate", generator, "", file, '{"generate": false, "options": true}'),

  generate: ({ generator, seed, options, extras }) =>
    call("generate", generator, seed, stringify(options), stringify(extras)),

  // A reply with a picture, a time and a `summary`. It has no `result` when that is too large for a page.
  draw(tabId, request) {
    const generate = (svg) =>
      jobs.generate({ ...request, extras: { ...request.extras, svg, options: true, microseconds: true } });
    let reply = generate(true);
    if (reply.error?.option === "extras.svg") reply = generate(false);
    if (reply.error) return reply;

    // The browser compiles code when it first runs. A time that may be mostly that is taken again.
    if (reply.microseconds > 100 && reply.microseconds < 50_000) reply.microseconds = generate(false).microseconds;
    const { result, ...rest } = reply;
    return {
      ...rest,
      summary: tabOf(tabId).summary(result),
      result: reply.svg?.length <= mostShownCharacters ? result : undefined,
    };
  },

  // Measures seeds from `first` up, until `last` or for a tenth of a second.
  measure(tabId, request, first, last) {
    const { measure, measuredExtras } = tabOf(tabId);
    const extras = { ...request.extras, ...measuredExtras };
    const deadline = performance.now() + 100;
    const samples = [];
    for (let seed = first; seed <= last && performance.now() < deadline; ++seed) {
      const reply = jobs.generate({ ...request, seed: String(seed), extras });
      samples.push({ seed, ...(reply.error ? reply : measure(reply, request)) });
    }
    return samples;
  },
};

onmessage = async ({ data: [job, ...parameters] }) => {
  try {
    plugin = await loading;
    postMessage({ answer: jobs[job](...parameters) });
  } catch (failure) {
    postMessage({ failure: plugin ? `The library stopped, perhaps for lack of memory: ${failure}` : undefined });
  }
};
