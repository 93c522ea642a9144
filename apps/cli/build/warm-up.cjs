// Runs some commands, then saves the code that V8 compiled for them beside each script.
const { writeFileSync } = require("node:fs");
const { setFlagsFromString } = require("node:v8");
const { load } = require("../bin/lobber.cjs");

const FAULT = 1;
const folder = process.argv[2];
const scripts = new Map();

const walls = Array.from({ length: 300 }, (_, i) => `  - {from: [${i}, 2.5], to: [${i}.5, 3]}\n`);
writeFileSync("walls.yaml", `figures:\n  - id: a\n    at: [0, 0]\nwalls:\n${walls.join("")}`);
writeFileSync("anchor.yaml", "# A comment\nfigures:\n  - &a { id: a, at: [0, 0] }\n");
writeFileSync("comment.json", '{ "figures": [{ "id": "a", "at": [0, 0] }] } // A comment');

const RUNS = {
  throw: [
    ...["sandbags", "corridor", "basement", "hive", "alley"].map((scene) => `throw ${scene}`),
    "throw room -r gurps",
    "throw --range 20yd -r gurps --thrower st=12 --dice 11,auto --brief",
    "throw walls.yaml -r gurps --by a --at 9,0 --json",
  ],
  lobber: [
    "demo",
    "odds sandbags",
    "aim basement",
    ...["anchor.yaml", "comment.json"].map((file) => `odds ${file} -r grit --by a --at 9,0`),
  ],
};

(async () => {
  for (const [name, runs] of Object.entries(RUNS)) {
    const { main } = load(folder, name, (part, script) => scripts.set(part, script));
    // Otherwise the cache marks the hot functions, and every start compiles them to machine code.
    setFlagsFromString("--no-sparkplug");
    for (const words of runs)
      for (const seed of name === "throw" ? "123" : "1")
        if ((await main([...words.split(" "), "--seed", seed])) === FAULT) process.exit(FAULT);
    // A cache is good only under the flags that it was saved with.
    setFlagsFromString("--sparkplug");
    for (const [part, script] of scripts) writeFileSync(`${part}.cache`, script.createCachedData());
    scripts.clear();
  }
})();
