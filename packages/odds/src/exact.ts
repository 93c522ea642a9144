import { BlastPlan, type Game, type Rules } from "@lobber/core/runner";
import { Aftermath } from "./aftermath.js";
import { MOST_NEGLECTED, NEGLIGIBLE, NotExact } from "./budget.js";
import type { OddsCache } from "./cache.js";
import { allDetonations, type Detonation, mayHarm } from "./detonations.js";
import { addScaled, convolve, type Distribution, forEach } from "./distribution.js";
import { Enumerator } from "./enumerator.js";
import { type Blast, Fates } from "./fates.js";
import type { Fate } from "./future.js";
import { harmOf, type Ledger } from "./ledger.js";
import type { Pace } from "./pace.js";
import { breakages, sequels } from "./sequels.js";
import { Tally } from "./tally.js";

/** The odds of every figure, given one blast. */
interface Toll {
  readonly fates: readonly Fate[];
  readonly aftermath: Aftermath | undefined;
}

/** Exact odds of games with a sole grenade, under one set of rules. Each method raises NotExact past the budget. */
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
    return this.enumerator.budget.assumed;
  }

  async tally(game: Game): Promise<Tally> {
    const { figures } = game.world;
    const tally = new Tally(figures);
    // Most detonations share a figure's ledger, so each distinct one is mixed in once, at the end.
    const shares = figures.map(() => new Map<Ledger, number>());
    await this.visit(
      await allDetonations(this.enumerator, game, this.pace),
      (detonation, weight) => {
        tally.detonate(detonation.step.grenade, weight);
        const breaks = this.eachToll(detonation, weight, (toll, share) => {
          toll.fates.forEach(({ ledger }, i) => {
            shares[i]?.set(ledger, (shares[i].get(ledger) ?? 0) + share);
          });
          for (const team of tally.teams) addScaled(team.out, countOut(team.members, toll), share);
        });
        for (const [wall, p] of breaks) tally.breakWall(wall, weight * p);
      },
    );
    tally.figures.forEach((total, i) => {
      for (const [ledger, share] of shares[i] ?? []) total.mix(ledger, share);
    });
    return this.closed(tally);
  }

  /** The harm that each figure can expect on top of what it has, which is all that scoring an aim point needs. */
  async harms(game: Game): Promise<Float64Array> {
    const before = game.world.figures.map(harmOf);
    const harms = new Float64Array(before.length);
    const add = ({ fates }: Toll, share: number): void => {
      for (let i = 0; i < harms.length; i++)
        harms[i] =
          (harms[i] as number) + share * ((fates[i] as Fate).ledger.harm - (before[i] as number));
    };
    await this.visit(
      await allDetonations(this.enumerator, game, this.pace, mayHarm),
      (detonation, weight) => this.eachToll(detonation, weight, add),
    );
    return harms;
  }

  /** Where it goes off, with no blast worked out. */
  async landings(game: Game): Promise<Tally> {
    const tally = new Tally([]);
    forEach(await allDetonations(this.enumerator, game, this.pace), ({ step }, weight) =>
      tally.detonate(step.grenade, weight),
    );
    return this.closed(tally);
  }

  private closed(tally: Tally): Tally {
    const { budget, warnings } = this.enumerator;
    for (const warning of warnings) tally.warnings.add(warning);
    if (!budget.isCut) return tally;
    // What the flights left out is missing from every figure too, and counts only once.
    const { detonated } = tally;
    const missing = tally.figures.reduce(
      (all, { total }) => all + detonated - total,
      1 - detonated,
    );
    tally.neglected = Math.max(missing, NEGLIGIBLE);
    if (tally.neglected >= MOST_NEGLECTED) throw new NotExact();
    return tally;
  }

  private async visit(
    { values, weights }: Distribution<Detonation>,
    visit: (detonation: Detonation, weight: number) => void,
  ): Promise<void> {
    const { pace } = this;
    for (let i = 0; i < values.length; i++) {
      visit(values[i] as Detonation, weights[i] as number);
      if (i % 4 === 0 && pace.isDue) await pace.breathe(i / values.length);
    }
  }

  /** Visits each way that the ground can be left, and gives the walls' chances of breaking. */
  private eachToll(
    { world, step: { grenade, next } }: Detonation,
    weight: number,
    visit: (toll: Toll, weight: number) => void,
  ): ReturnType<typeof breakages> {
    const { enumerator } = this;
    const plan = new BlastPlan(enumerator.still, world, grenade);
    const links = plan.links();
    const exposures = world.figures.map((figure) => plan.exposureOf(figure));
    const breaks = breakages(enumerator, plan);
    for (const [after, share] of sequels(enumerator, plan, breaks))
      visit(this.tollOf({ plan, after, next }, exposures, links), weight * share);
    return breaks;
  }

  private tollOf(
    blast: Blast,
    exposures: readonly unknown[],
    links: ReturnType<BlastPlan["links"]>,
  ): Toll {
    const { enumerator } = this;
    const aftermath =
      links.length > 0 ? new Aftermath(enumerator, this.fates, blast, exposures, links) : undefined;
    const reached = aftermath && new Set(links.map(({ to }) => to));
    const fatesOf = (followed: boolean): Fate[] =>
      blast.plan.world.figures.map((figure, i) => {
        enumerator.beginPiece();
        return aftermath && reached?.has(i)
          ? aftermath.fateOf(i)
          : this.fates.fateOf(figure, exposures[i], blast, followed);
      });
    const fates = fatesOf(false);
    if (enumerator.rules.ruleset.upkeep && fates.some(({ lasts }) => lasts)) {
      // One figure's later effects would keep the rounds passing for another's upkeep, which ties their fates.
      const isTied = ({ isRestless }: Fate, i: number): boolean =>
        isRestless && fates.some(({ lasts }, other) => lasts && other !== i);
      if (fatesOf(true).some(isTied)) throw new NotExact();
    }
    return { fates, aftermath };
  }
}

/** The chances that exactly 0, 1, 2... of these figures are out. */
function countOut(members: readonly number[], { fates, aftermath }: Toll): number[] {
  let counts = [1];
  const include = (figure: number): void => {
    const { out, standing } = (fates[figure] as Fate).ledger;
    if (out > 0) counts = convolve(counts, [standing, out]);
  };
  if (aftermath === undefined) members.forEach(include);
  for (const set of aftermath?.independentSets(members) ?? []) {
    if (aftermath && set.figures.length > 1) counts = convolve(counts, aftermath.countOut(set));
    else set.figures.forEach(include);
  }
  return counts;
}
