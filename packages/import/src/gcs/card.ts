import { quote } from "@lobber/core/internal";
import type { Part } from "../file/part.js";
import { ownWeight, poundsOf } from "./weight.js";

/** An entry of the GURPS ruleset's catalogue. */
export interface Card {
  title: string;
  damage?: string;
  stun?: { radius: number; modifier: number };
  cloud?: { radius: number; seconds: number };
  weight?: number;
  fuse?: number | string;
  note?: string;
}

/** Told of what a card leaves out or guesses, as a sentence. */
type Caveat = (text: string) => void;

const DICE = /^[1-9]\d{0,2}d6?([-+]\d{1,4})?(x[1-9]\d{0,2})?$/;
const TYPE = /^(cr|cut|burn)$/;
/** The Basic Set's chemical grenade lasts this long. GCS stores no duration. */
const SMOKE_SECONDS = 80;

/** The card for an item, from the `damage` of its thrown weapon. */
export function cardOf(item: Part, damage: Part): Card {
  const caveats: string[] = [];
  const caveat: Caveat = (text) => void caveats.push(text);
  const notes = `${item.get("local_notes").text()} ${item.get("notes").text()}`;
  const card: Card = {
    title: item.get("description").text() || "Grenade",
    ...effectOf(damage, caveat),
    ...weightOf(item, caveat),
    ...fuseOf(notes, caveat),
  };
  const malfunction = /\bMalf\.? ?\d+/i.exec(notes)?.[0];
  if (malfunction) caveat(`${malfunction} is not modelled.`);
  return caveats.length > 0 ? { ...card, note: caveats.join(" ") } : card;
}

function effectOf(damage: Part, caveat: Caveat): Partial<Card> {
  const type = damage.get("type").text();
  const statLine = statLineOf(damage, caveat);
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
  const effect = `${damage.get("base").text()} ${type}`.trim();
  const cause = effect ? `Its effect, ${quote(effect)}, is not modelled` : "GCS gives it no effect";
  caveat(`${cause}, so it lands and does nothing.`);
  return {};
}

function statLineOf(damage: Part, caveat: Caveat): string | undefined {
  const dice = diceOf(damage.get("base"));
  const [type = "", ...tags] = damage.get("type").text().toLowerCase().split(/\s+/);
  if (dice === undefined || !TYPE.test(type)) return undefined;
  const others = tags.filter((tag) => tag !== "ex").join(" ");
  if (!tags.includes("ex")) caveat('Its damage is not marked "ex", but is taken to be explosive.');
  if (others) caveat(`The ${quote(others)} in its damage is not modelled.`);
  if (damage.get("modifier_per_die").number(0) !== 0) caveat("Its bonus per die is left out.");

  const divisor = Math.round(damage.get("armor_divisor").number(1) * 100) / 100;
  const isUsable = divisor > 0 && divisor < 1000;
  if (!isUsable && divisor !== 0) caveat("Its armour divisor is left out.");
  const piercing = isUsable && divisor !== 1 ? `(${divisor})` : "";
  return `${dice}${piercing} ${type} ex${fragmentsOf(damage, caveat)}`;
}

function fragmentsOf(damage: Part, caveat: Caveat): string {
  const written = damage.get("fragmentation");
  if (written.text() === "") return "";
  const dice = diceOf(written);
  const type = damage.get("fragmentation_type").text().toLowerCase() || "cut";
  if (dice === undefined || !TYPE.test(type)) {
    caveat(`Its fragments, ${quote(`${written.text()} ${type}`)}, are not modelled.`);
    return "";
  }
  const divisor = damage.get("fragmentation_armor_divisor").number(1);
  if (divisor !== 0 && divisor !== 1)
    caveat(`The armour divisor of its fragments, (${divisor}), is not modelled.`);
  return type === "cut" ? ` [${dice}]` : ` [${dice} ${type}]`;
}

function diceOf(written: Part): string | undefined {
  const text = written.text().toLowerCase().replace("×", "x");
  const dice = text.length > 40 ? "" : text.replace(/ ?([-+x]) ?/g, "$1");
  return DICE.test(dice) ? dice : undefined;
}

function weightOf(item: Part, caveat: Caveat): Partial<Card> {
  const weight = poundsOf(ownWeight(item)) ?? 0;
  if (weight > 0) return { weight };
  caveat("It has no weight that can be read, so 1 lb is used.");
  return {};
}

function fuseOf(notes: string, caveat: Caveat): Partial<Card> {
  if (/\bimpact fu[sz]e|\bfu[sz]e:? impact/i.test(notes)) return { fuse: "impact" };
  const [, shortest, longest = shortest] =
    /\bfu[sz]e:? ?([1-9]\d{0,2})(?: ?[-–] ?(\d{1,3}))?(?!\w|\.\d| ?[-–] ?\d)/i.exec(notes) ?? [];
  if (Number(shortest) === Number(longest)) return { fuse: Number(shortest) };
  if (Number(shortest) < Number(longest)) return { fuse: `${shortest}-${longest}` };
  caveat("Its notes give no fuse, so 4 seconds is used.");
  return {};
}
