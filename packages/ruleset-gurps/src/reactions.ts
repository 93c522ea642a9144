import {
  type AffectContext,
  type BlastRule,
  type DetonationContext,
  direction,
  type Figure,
  type Move,
  type Point,
  type ReactionContext,
  type ReactRule,
  type Subject,
} from "@lobber/core";
import {
  armorOf,
  dodgeOf,
  dodgeParts,
  hitPoints,
  isAlert,
  longestThrow,
  moveOf,
} from "./character.js";
import { awayFrom } from "./cover.js";
import { travel, yardsBetween } from "./distance.js";
import { blastRadius } from "./explosion.js";
import { weightOf } from "./grenades.js";
import { plainLevel } from "./level.js";
import type { Carry, Stats } from "./schemas.js";
import { parseStatLine } from "./stat-line.js";
import { passes, tellLevel } from "./success-roll.js";
import type { Gurps } from "./types.js";

type Context = ReactionContext<Gurps>;

const SECONDS_TO_THROW_BACK = 3;

/** Whether a figure is able and willing to do something about an explosive grenade, were it in view. */
export function wouldReact(
  figure: Figure<Stats>,
  { at, board, by, card, carry, options }: DetonationContext<Gurps>,
): boolean {
  if (card.damage === undefined || figure.stats.reaction === "none" || !isAlert(figure))
    return false;
  if (carry?.cookedOff && figure.id === by?.id) return false;
  return (
    options.headsDown || yardsBetween(board, at, figure.at) <= blastRadius(card.damage, options)
  );
}

function reacting(context: Context, reaction: Stats["reaction"] | undefined): Figure<Stats>[] {
  const { figures, board, at } = context;
  return figures.filter(
    (figure) =>
      (reaction ?? figure.stats.reaction) === figure.stats.reaction &&
      wouldReact(figure, context) &&
      board.isClear("blast", at, figure.at),
  );
}

/** Those who could lay a hand on the grenade. */
function withinReach(context: Context, reaction: Stats["reaction"]): Figure<Stats>[] {
  const { board, at } = context;
  return reacting(context, reaction).filter(
    (figure) => yardsBetween(board, at, figure.at) <= 1 && board.isClear("grenade", at, figure.at),
  );
}

/** Once it has landed: someone throws it back, or else those who flee run. */
export const react: ReactRule<Gurps> = (context) => {
  const { board, by, log } = context;
  const { timer, ...rest } = context.carry ?? {};
  const left = timer?.left ?? 0;
  for (const figure of left >= SECONDS_TO_THROW_BACK ? withinReach(context, "throw-back") : []) {
    const aim = figure.team === by?.team ? undefined : returnAim(context, figure);
    if (aim === undefined) continue;
    log?.note(`${figure.id} has ${left} seconds, and needs 2 to pick it up and throw.`);
    return { throwBack: { by: figure.id, aim } };
  }

  const moves = (left > 1 ? reacting(context, "flee") : []).map((figure): Move => {
    const to = travel(
      board,
      "walking",
      figure.at,
      awayFrom(context, figure.at),
      moveOf(figure) * (left - 1),
    );
    return { figure: figure.id, to, posture: "standing", verb: `runs for ${left - 1} s` };
  });
  if (log && left > 1 && moves.length === 0 && reacting(context, undefined).length > 0) {
    log.note(
      `There are ${left - 1} s in which to run, and nobody does. To have a figure run, give it reaction: flee.`,
    );
  }
  return { moves, carry: rest };
};

/** The last thrower's spot, or as near to it as this figure can throw. Undefined if it cannot throw at all. */
function returnAim(context: Context, figure: Figure<Stats>): Point | undefined {
  const { at } = figure;
  const { board, from, card, options } = context;
  const longest = longestThrow(figure, weightOf(card), context);
  if (longest === undefined) return undefined;
  let aim = from;
  let yards = Math.min(Math.floor(longest), yardsBetween(board, at, from));
  while (
    yards >= 0 &&
    (yardsBetween(board, at, aim) > longest || !board.isClear("grenade", at, aim))
  ) {
    aim = travel(board, "grenade", at, direction(at, from), yards--);
  }
  return plainLevel(figure, yardsBetween(board, at, aim), context) >= options.lowestLevel
    ? aim
    : undefined;
}

/** The roll to dive for cover, or onto the grenade. */
export function rollDive(
  label: string,
  figure: Subject<Stats>,
  { options, dice, log }: AffectContext<Gurps>,
): boolean {
  const { diveBonus } = options;
  const level = dodgeOf(figure, options) + diveBonus;
  if (log)
    tellLevel(
      log,
      dodgeParts(figure, options, { label: "for dropping", value: diveBonus }),
      "B377",
    );
  return dice.roll(label, "3d6", (roll) => passes(roll, level));
}

/** As it goes off: any smothering, and the one concussion roll if it is shared. */
export const intercept: NonNullable<BlastRule<Gurps>["intercept"]> = (context) => {
  const { at, card, declared, options, dice, log } = context;
  if (card.note) log?.warn(card.note);
  if (card.damage === undefined) return undefined;
  if (log) for (const note of parseStatLine(card.damage).notes) log.note(note);
  const carry: Carry = { ...context.carry };
  const moves: Move[] = [];
  for (const figure of declared.airburst ? [] : withinReach(context, "smother")) {
    if (figure.posture === "prone") continue;
    log?.about(figure.id);
    const lands = rollDive("Smother", figure, context);
    log?.verdict(lands ? "lands on the grenade" : "too slow", "B415");
    carry.tried = [...(carry.tried ?? []), figure.id];
    if (!lands) continue;
    carry.smothered = {
      by: figure.id,
      armor: armorOf(figure, context),
      hp: hitPoints(figure.stats),
    };
    moves.push({ figure: figure.id, to: at, posture: "prone", verb: "dives" });
    break;
  }
  log?.about(undefined);
  if (options.blastRoll === "shared")
    carry.sharedRoll = dice.roll("Concussion", parseStatLine(card.damage).concussion.dice);
  return { carry, moves };
};
