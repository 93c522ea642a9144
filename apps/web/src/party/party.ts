import { type Ruleset, type Scene, type SceneFigure, z } from "@lobber/core";
import { badInput, checkScene, quote } from "@lobber/core/files";
import { overlay, sameValue } from "@lobber/core/json";
import { computed } from "@preact/signals";
import { newId } from "../game/table.js";
import { remembered } from "../keep/remembered.js";
import { shelf } from "../rulesets/shelf.js";
import { attempt, dismiss, tell } from "../state/screen.js";
import { type Member, memberSchema } from "./member.js";

// The party belongs to the browser, and not to a table. A table takes copies of its members.

const [stored, update] = remembered(
  "lobber.party",
  z.looseObject({ members: z.array(memberSchema).default([]) }),
);

/** A member that has the key of an earlier one takes its place. */
const merged = (members: readonly Member[]): Member[] => [
  ...new Map(members.map((member) => [member.key, member])).values(),
];

/** The config's party, and then the user's own. A change made here to one of the config's wins. */
export const everMembers = computed(() => {
  const ofConfig = Object.entries(shelf.value.config.figures ?? {}).map(([id, stats]) => ({
    key: `config ${id}`,
    figure: { ...stats, id },
  }));
  return merged([...ofConfig, ...stored.value.members]);
});

export const party = computed(() => everMembers.value.filter(({ isRemoved }) => !isRemoved));

export const memberWith = (key: string | undefined): Member | undefined =>
  party.value.find((member) => member.key === key);

const isTaken = (name: string, by: Pick<Member, "key">): boolean =>
  party.value.some(({ key, figure }) => key !== by.key && figure.id === name);

/** Adds a member or replaces it, or throws. Its stats are checked under the `rulesets` given. */
export function keepMember(member: Member, rulesets: readonly Ruleset[] = []): void {
  const { figure, rules } = member;
  checkScene({ figures: [{ ...figure, at: [0, 0] }], rules }, { rulesets });
  if (isTaken(figure.id, member))
    throw badInput("duplicate-id", `the party already has ${quote(figure.id)}`);
  update((before) => ({ ...before, members: merged([...before.members, member]) }));
}

/** Brings a member in, with a number after its name if another has that name. */
export function admit(member: Member): void {
  let { id } = member.figure;
  for (let n = 2; isTaken(id, member); n++) id = `${member.figure.id} ${n}`;
  keepMember({ ...member, figure: { ...member.figure, id }, isRemoved: undefined });
}

/** A figure or a sheet that has a member's name gives that member its stats. */
export function admitAs(figure: SceneFigure, rules?: Scene["rules"]): void {
  const known = party.value.find((member) => member.figure.id === figure.id);
  keepMember({
    key: known?.key ?? newId(),
    figure: overlay(known?.figure, figure),
    rules: rules ? overlay(known?.rules, rules) : known?.rules,
  });
}

/** Offers the party that came with a link, unless this browser already has all of it. */
export function offerParty(members: readonly Member[] = []): void {
  const news = members.filter((member) => !sameValue(member, memberWith(member.key)));
  if (news.length === 0) return;
  const take = (): void => {
    news.forEach(admit);
    dismiss(offer);
  };
  const names = news.map(
    ({ key, figure }) => `${figure.id}${memberWith(key) ? " (in place of yours)" : ""}`,
  );
  const offer = {
    text: `A party came with this table: ${names.join(", ")}.`,
    lasts: true,
    actions: [{ label: "Keep the party", run: () => attempt(take) }],
  };
  tell(offer);
}
