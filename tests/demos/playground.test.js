// Uses the playground as a designer would, in one browser. tests/demos/run sets CHROMIUM and CHECKOUT.

import "./playground/sharing.js";
import "./playground/keeping_work.js";
import "./playground/answers.js";
import "./playground/controls.js";
import "./playground/painting.js";
import "./playground/files.js";
import "./playground/trials.js";
import { testPrograms } from "./playground/programs.js";

testPrograms();
