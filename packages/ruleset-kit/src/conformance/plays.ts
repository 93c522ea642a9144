import { eventsOf, LobberError, type Result, type Ruleset } from "@lobber/core";
import { plain } from "@lobber/core/json";
import { type Game, isPending, playGame, prepare, sceneAfter } from "@lobber/core/runner";
import { type Findings, messageOf } from "./findings.js";
import { notJson } from "./json.js";
import { type Call, rerun } from "./reruns.js";
import { describeTrial, sceneOf, type Trial } from "./trials.js";
import { escapeFrom, flewOut, goesRoundWalls } from "./walls.js";
import { Watch } from "./watch.js";

const PLAYS_OF_A_TRIAL = 3;

export interface PlayedTrial extends Trial {
  /** Roughly how many calls of stages one play takes. */
  readonly work: number;
  /** The kinds of thing that happened in its plays: a fuse, a throw back, a cloud, a broken wall. */
  readonly course: string;
}

/** Plays trials under watch, and keeps count of what the ruleset let it try. */
export class Plays {
  /** The trials that were played to their end. */
  readonly accepted: PlayedTrial[] = [];
  faults = 0;
  private readonly refusals = new Map<Trial, string>();
  private readonly watch: Watch;
  private earlier: Call[] = [];
  private count = 0;
  private hasAffected = false;

  constructor(
    private readonly ruleset: Ruleset,
    private readonly findings: Findings,
  ) {
    this.watch = new Watch(ruleset, findings);
  }

  try(trial: Trial): void {
    const { findings } = this;
    findings.where = describeTrial(trial);
    try {
      const game = prepare(sceneOf(trial, this.ruleset.meta.id), this.watch.ruleset);
      this.checkParsed(game);
      const before = this.watch.count;
      const results = Array.from({ length: PLAYS_OF_A_TRIAL }, () => this.play(trial, game));
      const work = (this.watch.count - before) / PLAYS_OF_A_TRIAL;
      this.checkSaved(game);
      this.accepted.push({ ...trial, work, course: courseOf(results) });
    } catch (error) {
      // A schema may reject a mixture of settings, and that is a refusal too.
      if (error instanceof LobberError && error.kind !== "fault")
        this.refusals.set(trial, error.message);
      else {
        this.faults++;
        findings.add("stages", messageOf(error));
      }
    }
    findings.where = "";
    this.rerunEarlier();
  }

  /** Calls are made again backwards and a trial late, when any hidden state has moved on. */
  rerunEarlier(): void {
    for (const call of this.earlier.reverse()) rerun(call, this.findings);
    this.earlier = this.watch.takeCalls();
  }

  /** What the trials failed to reach, without which the other checks would prove nothing. */
  gap(): string | undefined {
    const needs: [string, (trial: Trial) => boolean][] = [
      ["every throw", () => true],
      ["every throw inside a room", ({ ground }) => ground.room !== undefined],
    ];
    for (const { grenade, delivery } of this.refusals.keys()) {
      if (delivery !== "placed")
        needs.push([`every throw by ${delivery}`, (trial) => trial.delivery === delivery]);
      // A mine or a charge may be for placing only.
      if (!this.accepted.some((trial) => trial.grenade === grenade))
        needs.push([`every ${grenade} grenade`, (trial) => trial.grenade === grenade]);
    }
    const thrown = this.accepted.filter(({ delivery }) => delivery !== "placed");
    for (const [what, fits] of needs) {
      if (thrown.some(fits)) continue;
      const [trial, reason] = [...this.refusals].find(([refused]) => fits(refused)) ?? [];
      if (trial === undefined) return `${what} failed`;
      return `it refused ${what}, such as ${describeTrial(trial)}: ${reason}`;
    }
    return this.hasAffected ? undefined : "no grenade did anything to any figure, even on its spot";
  }

  private play(trial: Trial, game: Game): Result {
    const { result } = playGame(game, { seed: String(this.count++) });
    this.hasAffected ||=
      trial.condition === undefined && Object.values(result.figures).some(isAffected);
    const { room } = trial.ground;
    if (room === undefined || trial.delivery === "placed") return result;
    // A second grenade may leave by the hole that the first one made.
    const isBreached = trial.twice && result.state?.walls.some(({ broken }) => broken);
    if (isBreached || (flewOut(room, result) && goesRoundWalls(game))) return result;
    this.findings.haveMade("walls");
    this.findings.add("walls", escapeFrom(room, result.detonations));
    return result;
  }

  private checkParsed({ rules, world, actions }: Game): void {
    const loss = notJson({
      options: rules.options,
      figure: world.figures[0]?.stats,
      throw: actions[0]?.type === "throw" ? actions[0].declared : undefined,
    });
    if (loss) this.findings.add("json", `its schemas give ${loss}, which JSON cannot carry`);
    this.watch.ruleset.scale?.(world.board, rules.options);
  }

  private checkSaved(game: Game): void {
    const { world } = playGame(game, { seed: String(this.count++), wait: false });
    if (!isPending(world) || this.findings.has("json")) return;
    try {
      prepare(plain(sceneAfter(game, world)), this.watch.ruleset);
    } catch (error) {
      this.findings.add("json", `a game saved with it cannot be read: ${messageOf(error)}`);
    }
  }
}

function courseOf(results: readonly Result[]): string {
  const kinds = results
    .flatMap((result) => eventsOf(result, "throw", "fuse", "cloud", "wall", "aftermath"))
    .map((event) => (event.type === "throw" && event.data.back ? "back" : event.type));
  return [...new Set(kinds)].sort().join();
}

function isAffected({ outcome }: Result["figures"][string]): boolean {
  return outcome !== "unharmed";
}
