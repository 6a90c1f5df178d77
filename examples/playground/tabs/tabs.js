// What is particular to each generator. Its options are not here: they come from the library's description.
//
//   id, title, generator   Its name in links and files, on the page, and in the plugin.
//   extras                 The plugin's extras that the form shows, each with any changes to its schema.
//   presets                By name: `options` as a file has them, and any `extras`. The library's own are added.
//   summary(result)        A few words for the status line.
//   headers, cpp(request)  For "Copy as C++": the `statements` that generate, and what is `drawn`.
//   measure(reply, request), measuredExtras   A sample for trial/tally.js, and what it needs in the reply.
//   addRulers, adjust, whySeedIsUnused        Optional.

import { board } from "./board.js";
import { packing } from "./packing.js";
import { roomMap } from "./room_map.js";
import { staircase } from "./staircase.js";

export const tabs = [roomMap, board, packing, staircase];
