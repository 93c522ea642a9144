// Zod tests whether it may compile code, which a strict content policy reports as a violation. It
// reads this setting as it loads, so every copy of it obeys, a plugin's included.
Object.assign(globalThis, { __zod_globalConfig: { jitless: true } });
