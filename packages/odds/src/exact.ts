import {
  cloudOf,
  contextFor,
  exposureOf,
  type Fighter,
  linksOf,
  type Rules,
  type ThrowOrder,
  type World,
} from "@lobber/core/internal";
import { Aftermath } from "./aftermath.js";
import { Budget } from "./budget.js";
import type { OddsCache } from "./cache.js";
import { addScaled, convolve } from "./distribution.js";
import { Enumerator } from "./enumerator.js";
import { type Burst, Fates } from "./fates.js";
import { allFlights, type Solo } from "./flights.js";
import type { Ledger } from "./ledger.js";
import type { Pace } from "./pace.js";
import { Tally } from "./tally.js";

/** The odds of every figure, given one detonation. */
interface Blast {
  readonly ledgers: readonly Ledger[];
  readonly aftermath: Aftermath | undefined;
}

/** Exact odds of single throws under one set of rules. Each method raises NotExact past the budget. */
export class ExactOdds {
  private readonly enumerator: Enumerator;
  private readonly fates: Fates;

  constructor(
    rules: Rules,
    cache: OddsCache,
    private readonly pace: Pace,
  ) {
    this.enumerator = new Enumerator(rules, cache);
    this.fates = new Fates(this.enumerator);
  }

  get assumed(): ReadonlySet<string> {
    return this.enumerator.assumed;
  }

  async tally(world: World, order: ThrowOrder): Promise<Tally> {
    const tally = new Tally(world.figures);
    // Most detonations share a figure's ledger, so each distinct one is mixed in once, at the end.
    const shares = world.figures.map(() => new Map<Ledger, number>());
    await this.eachBlast(world, order, (blast, weight, { flight }) => {
      tally.spotAt(flight.grenade.at).weight += weight;
      blast.ledgers.forEach((ledger, i) => {
        shares[i]?.set(ledger, (shares[i].get(ledger) ?? 0) + weight);
      });
      for (const team of tally.teams) addScaled(team.out, countOut(team.members, blast), weight);
    });
    tally.figures.forEach((total, i) => {
      for (const [ledger, share] of shares[i] ?? []) total.mix(ledger, share);
    });
    return tally;
  }

  /** Each figure's expected harm, which is all that scoring an aim point needs. */
  async harms(world: World, order: ThrowOrder): Promise<Float64Array> {
    const harms = new Float64Array(world.figures.length);
    await this.eachBlast(world, order, ({ ledgers }, weight) => {
      for (let i = 0; i < harms.length; i++)
        harms[i] = (harms[i] as number) + weight * (ledgers[i] as Ledger).harm;
    });
    return harms;
  }

  /** Where it goes off, with no blast worked out. */
  async landings(world: World, order: ThrowOrder): Promise<Tally> {
    const tally = new Tally([]);
    this.enumerator.budget = new Budget();
    const { values, weights } = await allFlights(this.enumerator, world, order, this.pace);
    values.forEach(({ flight }, i) => {
      tally.spotAt(flight.grenade.at).weight += weights[i] as number;
    });
    return tally;
  }

  private async eachBlast(
    world: World,
    order: ThrowOrder,
    visit: (blast: Blast, weight: number, solo: Solo) => void,
  ): Promise<void> {
    const { enumerator, pace } = this;
    enumerator.budget = new Budget();
    const { values, weights } = await allFlights(enumerator, world, order, pace);
    for (let i = 0; i < values.length; i++) {
      const solo = values[i] as Solo;
      visit(this.blastOf(solo), weights[i] as number, solo);
      if (pace.isDue) await pace.breathe(i / values.length);
    }
  }

  private blastOf({ flight: { world, grenade }, roundIsEnding }: Solo): Blast {
    const { enumerator, fates } = this;
    const { still, budget } = enumerator;
    const context = contextFor(still, world, grenade, []);
    const burst: Burst = { world, grenade, cloud: cloudOf(still, context), roundIsEnding };
    const exposures = world.figures.map((figure) => exposureOf(still, figure, context));
    const links = linksOf(still, world, grenade);
    const aftermath =
      links.length > 0 ? new Aftermath(enumerator, fates, burst, exposures, links) : undefined;
    const reached = aftermath && new Set(links.map(({ to }) => to));
    const ledgers = world.figures.map((figure: Fighter, i) => {
      budget.beginPiece();
      return aftermath && reached?.has(i)
        ? aftermath.ledgerOf(i)
        : fates.ledgerOf(figure, exposures[i], burst);
    });
    return { ledgers, aftermath };
  }
}

/** The chances that exactly 0, 1, 2... of these figures are out. */
function countOut(members: readonly number[], { ledgers, aftermath }: Blast): number[] {
  let counts = [1];
  const include = (figure: number): void => {
    const { out, standing } = ledgers[figure] as Ledger;
    if (out > 0) counts = convolve(counts, [standing, out]);
  };
  if (aftermath === undefined) members.forEach(include);
  for (const set of aftermath?.independentSets(members) ?? []) {
    if (aftermath && set.figures.length > 1) counts = convolve(counts, aftermath.countOut(set));
    else set.figures.forEach(include);
  }
  return counts;
}
