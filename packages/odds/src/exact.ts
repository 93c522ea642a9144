import {
  type Blast,
  blastOf,
  type Game,
  isWaiting,
  type Linked,
  PHASES,
  type Rules,
  type Step,
} from "@lobber/core/runner";
import { Aftermath } from "./aftermath.js";
import { MOST_NEGLECTED, NEGLIGIBLE, NotExact } from "./budget.js";
import type { OddsCache } from "./cache.js";
import { allDetonations, type Detonation, mayHarm } from "./detonations.js";
import { addScaled, CERTAINLY_NONE, convolve, type Distribution, forEach } from "./distribution.js";
import { Enumerator } from "./enumerator.js";
import { OneFigure } from "./figure-odds.js";
import { breakages, cloudsOf, groundsOf, partsOf, sharedRolls } from "./grounds.js";
import type { Ending } from "./later-rounds.js";
import { harmOf, type Ledger } from "./ledger.js";
import type { Pace } from "./pace.js";
import { Tally } from "./tally.js";

type Enumerated = "shared" | "figures" | "aftermath" | "moves" | "walls" | "cloud";
/** This stops compiling if core gains a phase that is not enumerated here, so that none is ever skipped. */
const phases: keyof typeof PHASES extends Enumerated ? typeof PHASES : never = PHASES;

/** How every figure ends up, given the shared roll, the walls and the cloud. */
interface Everyone {
  readonly endings: readonly Ending[];
  readonly aftermath: Aftermath | undefined;
}

/** The parts of one blast that need no dice, and so are found once. */
interface Parts {
  readonly exposures: readonly unknown[];
  readonly links: readonly Linked[];
  readonly next: Step | undefined;
  /** Whether upkeep may follow, though no cloud or later effect does. */
  readonly upkeeps: boolean;
}

/** Exact odds of games with a sole grenade, under one set of rules. Each method raises NotExact past the budget. */
export class ExactOdds {
  private readonly enumerator: Enumerator;
  private readonly alone: OneFigure;

  constructor(
    rules: Rules,
    cache: OddsCache,
    private readonly pace: Pace,
  ) {
    this.enumerator = new Enumerator(rules, cache);
    this.alone = new OneFigure(this.enumerator);
  }

  get assumed(): ReadonlySet<string> {
    return this.enumerator.budget.assumed;
  }

  async tally(game: Game): Promise<Tally> {
    const { enumerator } = this;
    const { figures } = game.world;
    const tally = new Tally(figures);
    // Most detonations share a figure's ledger, so each distinct one is mixed in once, at the end.
    const shares = figures.map(() => new Map<Ledger, number>());
    await this.visit(await allDetonations(enumerator, game, this.pace), (detonation, weight) => {
      this.eachWay(detonation, weight, (everyone, share) => {
        everyone.endings.forEach(({ ledger }, i) => {
          shares[i]?.set(ledger, (shares[i].get(ledger) ?? 0) + share);
        });
        for (const { out, members } of tally.teams)
          addScaled(out, countOut(members, everyone), share);
      });
      const { world, step } = detonation;
      tally.land(step, weight);
      if (step.isDud || enumerator.rules.breakable.length === 0) return;
      const blast = blastOf(enumerator.still, world, step.grenade);
      for (const [wall, p] of breakages(enumerator, blast, sharedRolls(enumerator, blast)))
        tally.breakWall(wall, weight * p);
    });
    tally.figures.forEach((total, i) => {
      for (const [ledger, share] of shares[i] ?? []) total.mix(ledger, share);
    });
    return this.closed(tally);
  }

  /** The harm that each figure can expect on top of what it has, which is all that scoring an aim point needs. */
  async harms(game: Game): Promise<Float64Array> {
    const before = game.world.figures.map(harmOf);
    const harms = new Float64Array(before.length);
    const add = ({ endings }: Everyone, share: number): void => {
      for (let i = 0; i < harms.length; i++)
        harms[i] =
          (harms[i] as number) +
          share * ((endings[i] as Ending).ledger.harm - (before[i] as number));
    };
    await this.visit(
      await allDetonations(this.enumerator, game, this.pace, mayHarm),
      (detonation, weight) => this.eachWay(detonation, weight, add, true),
    );
    return harms;
  }

  /** Where it goes off, with no blast worked out. */
  async landings(game: Game): Promise<Tally> {
    const tally = new Tally([]);
    forEach(await allDetonations(this.enumerator, game, this.pace), ({ step }, weight) =>
      tally.land(step, weight),
    );
    return this.closed(tally);
  }

  private closed(tally: Tally): Tally {
    const { budget, warnings } = this.enumerator;
    for (const warning of warnings) tally.warnings.add(warning);
    if (!budget.isCut) return tally;
    // What the flights left out is missing from every figure too, and counts only once.
    const landed = tally.detonated + tally.duds;
    const missing = tally.figures.reduce((all, { total }) => all + landed - total, 1 - landed);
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

  /**
   * Visits each outcome of the shared roll, the walls and the cloud. Given those, figures are
   * independent. A visitor that `onlyAdds` figures up may be shown the mean over the shared roll
   * instead.
   */
  private eachWay(
    { world, step: { grenade, isDud, next } }: Detonation,
    weight: number,
    visit: (everyone: Everyone, weight: number) => void,
    onlyAdds = false,
  ): void {
    const { enumerator, alone } = this;
    const { still } = enumerator;
    const blast = blastOf(still, world, grenade);
    const exposures = new Array<unknown>(world.figures.length).fill(undefined);
    if (!isDud)
      phases.figures.eachPart(still, blast, ({ place, exposure }) => {
        exposures[place] = exposure;
      });
    const links = isDud ? [] : partsOf(phases.aftermath, still, blast);
    const rolls = isDud ? CERTAINLY_NONE : sharedRolls(enumerator, blast);
    const clouds = isDud ? CERTAINLY_NONE : cloudsOf(enumerator, blast);
    const struckOver = (some: Distribution<unknown>): Ending[] =>
      world.figures.map((figure, i) => {
        enumerator.beginPiece();
        return alone.struck(figure, exposures[i], some);
      });
    const upkeeps =
      enumerator.rules.ruleset.upkeep !== undefined &&
      (isWaiting(next) || world.figures.some(({ state }) => state.conditions.length > 0));
    const parts = { exposures, links, next, upkeeps };
    const goesOn = upkeeps || links.length > 0 || clouds.values.some(Boolean);
    const means = onlyAdds && !goesOn ? struckOver(rolls) : undefined;
    if (means && !means.some(({ lasts }) => lasts)) {
      visit({ endings: means, aftermath: undefined }, weight);
      return;
    }
    forEach(rolls, (shared, rolling) => {
      const rolled = shared === undefined ? blast : phases.shared.apply(still, blast, null, shared);
      const struck = struckOver({ values: [shared], weights: [1] });
      forEach(clouds, (cloud, forming) => {
        for (const [after, share] of groundsOf(enumerator, rolled, cloud))
          visit(this.everyoneAfter(after, struck, parts), weight * rolling * forming * share);
      });
    });
  }

  private everyoneAfter(after: Blast, struck: readonly Ending[], parts: Parts): Everyone {
    const { enumerator, alone } = this;
    const { exposures, links, next, upkeeps } = parts;
    const { figures } = after.before;
    const { upkeep, blast: rules } = enumerator.rules.ruleset;
    const aftermath =
      links.length > 0
        ? new Aftermath(enumerator, alone, after, next, exposures, links)
        : undefined;
    const linked = aftermath && new Set(links.map(({ to }) => to));
    const endingsOf = (mustFollow: boolean): Ending[] =>
      figures.map((figure, i) => {
        enumerator.beginPiece();
        const own = struck[i] as Ending;
        return aftermath && linked?.has(i)
          ? aftermath.endingFor(i, own)
          : alone.ending(figure, exposures[i], own, after, next, mustFollow);
      });
    const hasCloud = after.world.clouds.length > 0;
    const areMoved = (): boolean => aftermath?.moves || struck.some(({ moves }) => moves);
    // Moves that are made together may change anyone's place and posture, and a link's depend on two figures.
    if (hasCloud && (rules.move || aftermath) && areMoved()) throw new NotExact();
    const endings = endingsOf(false);
    const lasts = endings.some((ending) => ending.lasts);
    if ((hasCloud ? aftermath : (lasts || upkeeps) && rules.move) && areMoved())
      throw new NotExact();

    // One figure's later effects would keep the rounds passing for another's upkeep, which ties the two.
    const isTied = ({ isRestless }: Ending, i: number): boolean =>
      isRestless && endings.some((other, j) => other.lasts && j !== i);
    if (upkeep && lasts && endingsOf(true).some(isTied)) throw new NotExact();
    return { endings, aftermath };
  }
}

/** The chances that exactly 0, 1, 2... of these figures are out. */
function countOut(members: readonly number[], { endings, aftermath }: Everyone): number[] {
  let counts = [1];
  const include = (figure: number): void => {
    const { out, standing } = (endings[figure] as Ending).ledger;
    if (out > 0) counts = convolve(counts, [standing, out]);
  };
  if (aftermath === undefined) members.forEach(include);
  for (const set of aftermath?.independentSets(members) ?? []) {
    if (aftermath && set.figures.length > 1) counts = convolve(counts, aftermath.countOut(set));
    else set.figures.forEach(include);
  }
  return counts;
}
