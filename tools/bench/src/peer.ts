import { DiceRoll } from "@dice-roller/rpg-dice-roller";
import { type Counts, runTrials } from "./yardstick.js";

/** The yardstick's trial on the peer's dice, each notation parsed once and rolled again. */
export function peerTrials(trials: number): Counts {
  const rolls = [1, 2, 3, 4].map((count) => new DiceRoll(`${count}d6`));
  return runTrials(trials, (count) => {
    const roll = rolls[count - 1] as DiceRoll;
    roll.roll();
    return roll.total;
  });
}
