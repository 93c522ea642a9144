import {
  type AffectContext,
  type BlastRule,
  canReact,
  distance,
  formatNumber,
  type Subject,
  within,
} from "@lobber/core";
import { bonusOf } from "./bonus.js";
import type { Stats } from "./schemas.js";
import { ARMOR_BY_PROFILE, ARMOR_STOPS, PANIC } from "./tables.js";
import type { Grit } from "./types.js";

export const blast: BlastRule<Grit> = {
  reach: ({ card, board }) => [
    { label: `${card.damage} damage`, radius: board.cells(card.radius) },
  ],

  expose(figure, { at, board, card, log, assume }) {
    if (card.assumed) assume("grenades");
    const cells = distance(at, figure.at);
    if (!within(cells, board.cells(card.radius))) return undefined;
    if (!board.isClear("blast", at, figure.at)) return undefined;
    log?.note(
      `${formatNumber(cells * board.cell.feet)} ft away, within the ${card.radius} radius.`,
      "Blast",
    );
    return { damage: card.damage, condition: card.condition };
  },

  affect(figure, { damage: notation, condition }, context) {
    const { options, dice, log, assume } = context;
    const passed = passesPanic(figure, context);
    const share = passed ? (options.panic.share ?? assume("panic", PANIC.share)) : 1;
    const stopped = stoppedByArmor(figure, context);
    const damage = dice.roll("Damage", notation, (roll) => {
      // The hair keeps 100 × 0.29 from rounding down to 28.
      const taken = Math.floor(Math.max(0, roll) * share + 1e-9);
      const left = Math.max(0, taken - stopped);
      log?.verdict(describeDamage(share, taken, stopped, left), "Blast");
      return left;
    });
    const isDown = damage > 0 && figure.state.damage + damage >= figure.stats.hp;
    return {
      damage,
      outcome: isDown ? "down" : undefined,
      conditions: passed || condition === undefined ? [] : [{ name: condition }],
    };
  },
};

function passesPanic(figure: Subject<Stats>, context: AffectContext<Grit>): boolean {
  const { options, dice, log, assume } = context;
  if (!canReact(figure)) {
    log?.note("Cannot react, and so fails Blind Panic.", "Blind Panic");
    return false;
  }
  const target = options.panic.target ?? assume("panic", PANIC.target);
  const bonus = bonusOf(figure, context);
  log?.needs(
    {
      atLeast: target - bonus,
      from: [
        { label: "target", value: target },
        { label: "for Nimbality", value: 0 - bonus },
      ],
    },
    "Blind Panic",
  );
  const passed = dice.roll("Blind Panic", "1d20", (roll) => roll + bonus >= target);
  log?.verdict(passed ? "passes" : "fails");
  return passed;
}

function stoppedByArmor(figure: Subject<Stats>, { options, assume }: AffectContext<Grit>): number {
  const armor =
    figure.stats.armor ??
    options.byArmor[figure.armor] ??
    (figure.armor === "none" ? 0 : assume("armor", ARMOR_BY_PROFILE[figure.armor]));
  return armor === 0 ? 0 : armor * (options.armorStops ?? assume("armor-stops", ARMOR_STOPS));
}

function describeDamage(share: number, taken: number, stopped: number, left: number): string {
  const steps: string[] = [];
  if (share !== 1) steps.push(`${share === 0.5 ? "halved" : "cut"} to ${taken} for the pass`);
  if (stopped > 0) steps.push(`less ${stopped} for armour leaves ${left}`);
  return steps.join(", ") || "taken in full";
}
