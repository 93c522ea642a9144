import { quote } from "@lobber/core/files";
import type { Part } from "../file/part.js";
import { fuseIn } from "./fuse.js";
import { type Caveat, statLineOf } from "./stat-line.js";
import { notesOf, type Use } from "./uses.js";
import { ownWeight, poundsOf } from "./weight.js";

/** An entry of the GURPS ruleset's catalogue. */
export interface Card {
  title: string;
  damage?: string;
  stun?: { radius: number; modifier: number };
  cloud?: { radius: number; seconds: number };
  launcher?: { acc: number; min: number; max: number };
  weight?: number;
  fuse?: number | string;
  note?: string;
}

/** The Basic Set's chemical grenade lasts this long. GCS stores no duration. */
const SMOKE_SECONDS = 80;
/** In yards, as for the ruleset's own 40mm. */
const LAUNCHER_RANGE = { min: 10, max: 440 } as const;

export function cardOf(use: Use, title: string): Card {
  const caveats: string[] = [];
  const caveat: Caveat = (text) => void caveats.push(text);
  const { item, weapon, isLauncher } = use;
  const card: Card = {
    title,
    ...effectOf(weapon, caveat),
    ...(isLauncher
      ? { launcher: launcherOf(use, caveat) }
      : { ...weightOf(item, caveat), ...fuseOf(use, caveat) }),
  };
  const malfunction = /\bMalf\.? ?\d+/i.exec(notesOf(use).join(" "))?.[0];
  if (malfunction) caveat(`${malfunction} is not modelled.`);
  for (const other of item.get("weapons").items()) {
    const usage = /^(linked|follow-up)/i.exec(other.get("usage").text())?.[0];
    if (usage && other.value !== weapon.value)
      caveat(`Its ${usage.toLowerCase()} damage is not modelled.`);
  }
  return caveats.length > 0 ? { ...card, note: [...new Set(caveats)].join(" ") } : card;
}

function effectOf(weapon: Part, caveat: Caveat): Partial<Card> {
  const type = weapon.get("damage", "type").text();
  const statLine = statLineOf(weapon, caveat);
  if (statLine) return { damage: statLine };

  const [, modifier, stunRadius] = /^HT([-+]\d\d?) aff \((\d{1,3}) ?y[a-z.]*\)$/i.exec(type) ?? [];
  if (stunRadius) {
    caveat("Its affliction is taken to be stunning.");
    return { stun: { radius: Number(stunRadius), modifier: Number(modifier) + 0 } };
  }
  const [, smokeRadius] = /^smoke \((\d{1,3}) ?y[a-z.]*\)$/i.exec(type) ?? [];
  if (smokeRadius) {
    caveat(`Its smoke is assumed to last ${SMOKE_SECONDS} seconds.`);
    return { cloud: { radius: Number(smokeRadius), seconds: SMOKE_SECONDS } };
  }
  const effect = `${weapon.get("damage", "base").text()} ${type}`.trim();
  const cause = effect ? `Its effect, ${quote(effect)}, is not modelled` : "GCS gives it no effect";
  caveat(`${cause}, so it lands and does nothing.`);
  return {};
}

function weightOf(item: Part, caveat: Caveat): Partial<Card> {
  const weight = poundsOf(ownWeight(item)) ?? 0;
  if (weight > 0) return { weight };
  caveat("It has no weight that can be read, so 1 lb is used.");
  return {};
}

function fuseOf(use: Use, caveat: Caveat): Partial<Card> {
  const notes = notesOf(use);
  const fuse = notes.map(fuseIn).find((found) => found !== undefined);
  if (fuse !== undefined) return { fuse };
  const isNamed = /\bfu[sz]e/i.test(notes.join(" "));
  caveat(`Its notes give no fuse${isNamed ? " that can be read" : ""}, so 4 seconds is used.`);
  return {};
}

function launcherOf(use: Use, caveat: Caveat): NonNullable<Card["launcher"]> {
  const { item, weapon } = use;
  const [, acc = 0, scope] = /^(\d\d?)(\+\d+)?/.exec(weapon.get("accuracy").text()) ?? [];
  if (scope) caveat(`The ${scope} for its sight is left out; give it as a modifier.`);

  const range = weapon.get("calc", "range").or(weapon.get("range")).text().replaceAll(",", "");
  const [, first, last] = /^(?:(\d{1,5}) ?\/ ?)?([1-9]\d{0,4})(?!\d| ?mi\b)/.exec(range) ?? [];
  const max = Number(last ?? LAUNCHER_RANGE.max);
  if (last === undefined) caveat(`It has no range that can be read, so ${max} yd is used.`);

  // High-Tech prints a launcher's least range where other books print the range for half damage.
  const stated =
    /\bmin(?:\.|imum)?(?: range)?:? (\d{1,5})/i.exec([range, ...notesOf(use)].join(" "))?.[1] ??
    (/^HT\d/.test(item.get("reference").text()) ? first : undefined);
  const min = Math.min(max, Number(stated ?? LAUNCHER_RANGE.min));
  if (stated === undefined) caveat(`Its least range is assumed to be ${min} yd.`);
  return { acc: Number(acc), min, max };
}
