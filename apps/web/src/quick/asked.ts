import { type Ruleset, type Scene, type SceneFigure, type SceneThrow, z } from "@lobber/core";
import { checkScene, readNumber, withConfig } from "@lobber/core/files";
import { overlay, own, withValue } from "@lobber/core/json";
import { type Foe, type OpenGround, openGround } from "@lobber/quick";
import { computed, signal } from "@preact/signals";
import { part } from "../game/edits.js";
import { playSchema } from "../game/table.js";
import { remembered } from "../keep/remembered.js";
import { keepMember, memberWith } from "../party/party.js";
import { rulesetsFor, shelf } from "../rulesets/shelf.js";
import { table } from "../state/document.js";
import { ruleset as tablesGame } from "../state/store.js";
import type { Setter } from "../views/scene/stats.js";

// The throw that Quick shows. It belongs to the browser, and no table is touched by it.

const schema = z.looseObject({
  ruleset: z.string().optional(),
  /** As typed. A bare number is in the `unit`. */
  range: z.string().optional(),
  unit: z.string().optional(),
  count: z.number().default(1),
  /** It may hold more than `count`, so that a foe who is taken off keeps its stats. */
  foes: z.array(part<Foe>()).default([]),
  /** The key of the member who throws. Otherwise the `guest` does. */
  member: z.string().optional(),
  guest: part<SceneFigure>().default({ id: "thrower" }),
  /** The grenade and the declarations, by ruleset id. */
  orders: z.record(z.string(), part<SceneThrow>()).default({}),
  rules: part<Scene["rules"]>().optional(),
  /** The dice of the last throw, with the text of what it was made on. */
  thrown: z.object({ play: playSchema, on: z.string() }).optional(),
});
type Asked = z.infer<typeof schema>;

const [kept, update] = remembered("lobber.quick", schema);
export const asked = kept;

/** Any change puts the last result away. */
export function ask(parts: Partial<Asked>): void {
  update((before) => ({ ...before, thrown: undefined, ...parts }));
}

const gameId = computed(() => asked.value.ruleset);
const hasFetched = signal(false);
gameId.subscribe(async (ruleset = "") => {
  await rulesetsFor({ ruleset, files: table.peek().files }).catch(() => {});
  hasFetched.value = true;
});

/** Whether the game that was used last is at hand, if it is to be had. */
export const isReady = computed(() => hasFetched.value);

/** A table's own ruleset is there only while that table is open. */
export const game = computed(
  (): Ruleset =>
    shelf.value.rulesets.find(({ meta }) => meta.id === gameId.value) ?? tablesGame.value,
);

export const UNITS = ["yd", "ft", "m", "sq", "in"] as const;
const FIRST_RANGES = {
  ft: ["30", "ft"],
  yd: ["15", "yd"],
  m: ["15", "m"],
  square: ["6", "sq"],
  inch: ["6", "in"],
} as const;

/** Until a range is typed, it is a middling one in the game's own unit. */
export const range = computed(() => {
  const [amount, unit] = FIRST_RANGES[game.value.meta.measure?.unit ?? "ft"];
  const [typed, chosen] = [asked.value.range ?? amount, asked.value.unit ?? unit];
  const isBare = readNumber(typed) !== undefined;
  return { typed, unit: chosen, isBare, text: isBare ? `${typed} ${chosen}` : typed };
});

export const member = computed(() => memberWith(asked.value.member));
export const thrower = computed(() => member.value?.figure ?? asked.value.guest);
export const order = computed((): SceneThrow => own(asked.value.orders, game.value.meta.id) ?? {});

/** A new foe is like the one before it, but stands in its own place. */
export const foes = computed(() => {
  const { count, foes: known } = asked.value;
  const { id: _id, distance: _distance, cover: _cover, ...like } = known.at(-1) ?? {};
  return Array.from({ length: count }, (_, i): Foe => known[i] ?? like);
});

export const nameOfFoe = (index: number): string => foes.value[index]?.id ?? `t${index + 1}`;

/** The options that Quick's own are laid over: the config's, and the thrower's grenades. */
export const inherited = computed(() =>
  overlay(shelf.value.config.rules, member.value?.rules ?? {}),
);
export const options = computed(() => overlay(inherited.value, asked.value.rules ?? {}));

/** The throw on open ground, laid over the config. It throws if it is not a scene. */
export function groundAt(length: string, all = foes.value, by = thrower.value): OpenGround {
  const { scene, notes } = openGround(
    { range: length, foes: all, by, rules: options.value },
    game.value,
  );
  const whole = { ...scene, throw: { ...order.value, ...scene.throw } };
  return { scene: withConfig(whole, shelf.value.config), notes };
}

// Each of these throws to turn a value down, as a form expects.

const check = (part: Scene): unknown => checkScene(part, { rulesets: [game.value] });

export const setThrower: Setter = (path, value) => {
  const figure = withValue(thrower.value, path, value);
  check({ figures: [{ ...figure, at: [0, 0] }] });
  if (member.value) keepMember({ ...member.value, figure });
  ask(member.value ? {} : { guest: figure });
};

export const declare: Setter = (path, value) => {
  const next = withValue(order.value, path, value);
  check({ figures: [{ id: "A", at: [0, 0] }], throw: { rules: next.rules, by: "A", at: [1, 0] } });
  ask({ orders: { ...asked.value.orders, [game.value.meta.id]: next } });
};

export function setFoes(all: Foe[]): void {
  // Any range will do while the one that is typed is unfinished.
  const { isBare, text } = range.value;
  check(groundAt(isBare ? text : `30 ${range.value.unit}`, all).scene);
  ask({ foes: [...all, ...asked.value.foes.slice(all.length)] });
}
