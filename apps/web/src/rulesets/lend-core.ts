import * as core from "@lobber/core";

// A plugin that is built without core finds it here. An import map would not reach the worker.
Object.assign(globalThis, { lobberCore: core });
