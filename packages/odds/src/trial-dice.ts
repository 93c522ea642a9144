import { type DiceSpec, parseDice } from "@lobber/core";
import { DirectDice, type Random, resultOf, rollDie, totalOf } from "@lobber/core/dice";

/** Four six-sided dice. Up to this many ways, a roll is one draw from a list of them all. */
const MOST_LISTED = 1296;

/** Rolling ahead in a tight loop is several times faster than rolling when the rules ask. */
const ROLLED_AHEAD = 256;

/** One notation, ready to roll. */
class Roller {
  readonly spec: DiceSpec;
  /** The result of each way that its dice can fall, unless there are too many. */
  private readonly ways: readonly number[] | undefined;
  private readonly ahead = new Array<number>(ROLLED_AHEAD).fill(0);
  private left = 0;
  private readonly rollDie = (faces: readonly number[]): number => rollDie(faces, this.random);

  constructor(
    readonly notation: string,
    private readonly random: Random,
  ) {
    this.spec = parseDice(notation);
    this.ways = listWays(this.spec);
  }

  draw(): number {
    return this.left > 0 ? (this.ahead[--this.left] as number) : this.rollAhead();
  }

  private rollAhead(): number {
    const { spec, ways, ahead, random } = this;
    if (ways === undefined) return resultOf(spec, totalOf(spec, this.rollDie));
    for (let i = 0; i < ROLLED_AHEAD; i++) ahead[i] = ways[(random() * ways.length) | 0] as number;
    this.left = ROLLED_AHEAD;
    return this.draw();
  }
}

/** Dice for trials, with no faces and no log. */
export class TrialDice extends DirectDice {
  private readonly rollers = new Map<string, Roller>();
  /** Most games roll one kind of dice more than all others, and this spares looking it up. */
  private favourite: Roller;

  constructor(private readonly random: Random) {
    super(undefined);
    this.favourite = new Roller("0", random);
  }

  protected result(label: string, notation: string): number {
    const roll = notation === this.favourite.notation ? this.favourite : this.lookUp(notation);
    if (roll.spec.count === 0) return resultOf(roll.spec, 0);
    this.countRoll(label);
    return roll.draw();
  }

  private lookUp(notation: string): Roller {
    let roll = this.rollers.get(notation);
    if (roll === undefined) {
      roll = new Roller(notation, this.random);
      if (this.rollers.size >= 1000) this.rollers.clear();
      if (this.rollers.size === 0) this.favourite = roll;
      this.rollers.set(notation, roll);
    }
    return roll;
  }
}

function listWays(spec: DiceSpec): number[] | undefined {
  const { terms } = spec;
  const length = terms.reduce((ways, { count, faces }) => ways * faces.length ** count, 1);
  if (length > MOST_LISTED || terms.some(({ explodesOn }) => explodesOn !== undefined))
    return undefined;
  return Array.from({ length }, (_, way) => {
    // Each die takes one digit of the way's number, in the base of its faces.
    let digits = way;
    const total = totalOf(spec, (faces) => {
      const face = faces[digits % faces.length] as number;
      digits = Math.floor(digits / faces.length);
      return face;
    });
    return resultOf(spec, total);
  });
}
