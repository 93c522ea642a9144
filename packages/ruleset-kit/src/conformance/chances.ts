import { formatPoint, isOut, OUTCOMES, type Result } from "@lobber/core";
import type { Odds } from "@lobber/odds";

/** Chances, by what each is the chance of: `the figure "near" is dead`. */
export type Chances = Map<string, number>;

function add(chances: Chances, what: string, p: number): void {
  chances.set(what, (chances.get(what) ?? 0) + p);
}

const nameOf = (id: string): string => `the figure "${id}"`;

/** A shift of the whole range shows in the second fact when no single amount is likely enough. */
function damageFacts(id: string, amount: number, exact: Odds): string[] {
  const mean = exact.figures[id]?.damage.mean ?? 0;
  return [
    `${nameOf(id)} takes ${amount} damage`,
    ...(amount > mean ? [`${nameOf(id)} takes over ${Math.floor(mean)} damage`] : []),
  ];
}

export function chancesByOdds(exact: Odds): Chances {
  const chances: Chances = new Map();
  for (const { at, p } of exact.detonations) add(chances, `it goes off at ${formatPoint(at)}`, p);
  for (const [id, { outcome, conditions, damage, prone }] of Object.entries(exact.figures)) {
    for (const name of OUTCOMES) add(chances, `${nameOf(id)} is ${name}`, outcome[name]);
    for (const [name, p] of Object.entries(conditions))
      add(chances, `${nameOf(id)} has the condition ${name}`, p);
    for (const [amount, p] of Object.entries(damage.p))
      for (const fact of damageFacts(id, Number(amount), exact)) add(chances, fact, p);
    if (prone !== undefined) add(chances, `${nameOf(id)} is prone`, prone);
  }
  for (const [team, { out }] of Object.entries(exact.teams))
    for (const [count, p] of out.entries()) add(chances, `${count} of the ${team} team are out`, p);
  for (const { wall, broken } of exact.walls) add(chances, `wall ${wall} breaks`, broken);
  return chances;
}

/** The same chances as the shares of some plays. It reads their results, and shares no code with odds. */
export function chancesByPlay(play: () => Result, plays: number, exact: Odds): Chances {
  const chances: Chances = new Map();
  for (let i = 0; i < plays; i++)
    for (const fact of factsOf(play(), exact)) add(chances, fact, 1 / plays);
  return chances;
}

function factsOf({ detonations, figures, state }: Result, exact: Odds): string[] {
  const facts = detonations.map(({ at }) => `it goes off at ${formatPoint(at)}`);
  const out = new Map<string, number>();
  for (const [id, { outcome, conditions, damage, posture, team }] of Object.entries(figures)) {
    facts.push(`${nameOf(id)} is ${outcome}`, ...damageFacts(id, damage, exact));
    for (const name of conditions) facts.push(`${nameOf(id)} has the condition ${name}`);
    if (posture === "prone" && exact.figures[id]?.prone !== undefined)
      facts.push(`${nameOf(id)} is prone`);
    out.set(team, (out.get(team) ?? 0) + Number(isOut(outcome)));
  }
  for (const [team, count] of out) facts.push(`${count} of the ${team} team are out`);
  for (const { wall, broken } of state?.walls ?? []) if (broken) facts.push(`wall ${wall} breaks`);
  return facts;
}
