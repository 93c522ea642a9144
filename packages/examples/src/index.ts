/// <reference path="./text.d.ts" />
import alley from "../scenes/alley.yaml?raw";
import basement from "../scenes/basement.yaml?raw";
import corridor from "../scenes/corridor.yaml?raw";
import farmhouse from "../scenes/farmhouse.yaml?raw";
import hive from "../scenes/hive.yaml?raw";
import hotPotato from "../scenes/hot-potato.yaml?raw";
import room from "../scenes/room.yaml?raw";
import sandbags from "../scenes/sandbags.yaml?raw";
import trench from "../scenes/trench.yaml?raw";
import unprimed from "../scenes/unprimed.yaml?raw";

/** The YAML text of each bundled scene, by name. */
export const EXAMPLES: Readonly<Record<string, string>> = {
  room,
  sandbags,
  corridor,
  basement,
  hive,
  alley,
  unprimed,
  "hot-potato": hotPotato,
  farmhouse,
  trench,
};
