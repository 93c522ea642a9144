// Runs some throws, then saves the code that V8 compiled for them. build.mjs calls it.
const { writeFileSync } = require("node:fs");
const { join } = require("node:path");
const { load } = require("./bin/load.cjs");

const folder = process.argv[2];
const { main, script } = load(folder);

const walls = Array.from({ length: 300 }, (_, i) => `  - {from: [${i}, 2.5], to: [${i}.5, 3]}`);
const scene = ["figures:", "  - id: a", "    at: [0, 0] # here", "walls:", ...walls, ""];
writeFileSync("scene.yaml", scene.join("\n"));

const THROWS = [
  ...["sandbags", "corridor", "basement", "hive", "alley", "hot-potato"],
  "room -r gurps --json",
  "--range 20yd -r gurps --thrower st=12 --dice 11,auto --brief",
  "scene.yaml -r gurps --by a --at 9,0",
];

(async () => {
  for (const words of THROWS)
    for (const seed of ["1", "2", "3"]) await main(["throw", ...words.split(" "), "--seed", seed]);
  writeFileSync(join(folder, "lobber.cache"), script.createCachedData());
})();
