import { formatLength, formatNumber, turn } from "@lobber/core";
import type { Card, CardBlast, CardDirection, CardStray } from "@lobber/quick";
import { percent } from "./numbers.js";
import type { Table } from "./table.js";

/** A heading, then a table, then sentences. */
export interface CardSection {
  readonly heading: string;
  readonly table?: Table | undefined;
  readonly lines: readonly string[];
}

/** A scatter's faces, which a picture draws in place of the line that lists them. */
export interface Diagram extends CardDirection {
  readonly name: string;
  readonly line: string;
}

export interface CardView {
  readonly title: string;
  readonly subtitle: string;
  /** The roll to hit, the scatter, the blast, and any assumptions. */
  readonly sections: readonly CardSection[];
  readonly diagrams: readonly Diagram[];
}

/** A condition that is less likely than this at every distance gets no column. */
const LIKELY = 0.25;

/** All that a card says. The terminal, Markdown and the printed page only lay it out. */
export function cardView(card: Card): CardView {
  const { ruleset, thrower, grenade, damage, assumptions } = card;
  const diagrams = diagramsOf(card);
  const assumed = { heading: "Assumed", lines: assumptions.map(({ text }) => text) };
  return {
    title: `${thrower === "thrower" ? "Throwing a grenade" : thrower}: ${ruleset.title}`,
    subtitle: [`Grenade: ${grenade}${damage ? `, ${damage}` : ""}.`, ...limitsOf(card)].join(" "),
    sections: [
      toHit(card),
      scatter(card, diagrams),
      blast(card),
      ...(assumptions.length > 0 ? [assumed] : []),
    ],
    diagrams,
  };
}

function limitsOf(card: Card): string[] {
  const { shortest, longest } = card;
  return [
    ...(shortest === undefined ? [] : [`Shortest range: ${formatLength(shortest, card)}.`]),
    longest === undefined
      ? "There is no longest throw."
      : `Longest throw: ${formatLength(longest, card)}.`,
  ];
}

/** "3–5 yd". Where the game has no limit, the last span has no end. */
function span(from: number, to: number, card: Card): string {
  const isOpen =
    (card.longest ?? card.cannotHitBeyond) === undefined && to === card.ranges.at(-1)?.upTo;
  if (isOpen) return `${formatLength(from, card)} or more`;
  return from === to ? formatLength(to, card) : `${formatNumber(from)}–${formatLength(to, card)}`;
}

function toHit(card: Card): CardSection {
  const { ranges, cell, shortest = cell, cannotHitBeyond } = card;
  const dice = new Set(ranges.map(({ needs }) => needs?.dice));
  const [only] = dice.size === 1 ? dice : [];
  const hasDeadOn = ranges.some(({ deadOn }) => deadOn !== undefined);
  const rows = ranges.map(({ upTo, needs, deadOn, onTarget }, i) => {
    const way = needs?.atMost === undefined ? "or more" : "or less";
    const roll =
      needs && `${needs.atMost ?? needs.atLeast} ${way}${only ? "" : ` on ${needs.dice}`}`;
    return [
      span((ranges[i - 1]?.upTo ?? shortest - cell) + cell, upTo, card),
      roll ?? "no roll",
      ...(hasDeadOn ? [deadOn === undefined ? "–" : `${deadOn} ${way}`] : []),
      percent(onTarget),
    ];
  });
  const head = [
    "Range",
    only ? `Roll ${only}` : "Roll",
    ...(hasDeadOn ? ["Dead on"] : []),
    "On target",
  ];
  const working = ranges[0]?.needs?.working;
  const lines = [
    working && `At ${formatLength(ranges[0]?.upTo ?? 0, card)}: ${working}.`,
    hasDeadOn && "A hit that is not dead on still strays.",
    cannotHitBeyond && `Beyond ${formatLength(cannotHitBeyond, card)} no roll hits.`,
  ];
  return {
    heading: "The roll to hit",
    table: { head, rows, align: hasDeadOn ? "lllr" : "llr" },
    lines: lines.flatMap((line) => line || []),
  };
}

function diagramsOf(card: Card): Diagram[] {
  const unlike = new Map(
    card.strays.flatMap(({ direction }) =>
      direction ? [[JSON.stringify(direction), direction]] : [],
    ),
  );
  return [...unlike.values()].map((direction, i) => {
    const { dice, faces } = direction;
    const name = `${unlike.size > 1 ? `${String.fromCharCode(65 + i)}: ` : ""}${dice ?? "no roll"}`;
    const isClock =
      faces.length === 12 &&
      faces.every(({ roll, degrees, length }) => !length && degrees === (roll * 30) % 360);
    const ways = faces.map((face) => `${dice ? `${face.roll} is ` : ""}${wayOf(face, card)}`);
    const words = isClock ? "the hour on a clock, with 12 straight on" : ways.join("; ");
    return { ...direction, name, line: `Direction (${name}): ${words}.` };
  });
}

function wayOf({ degrees, length }: CardDirection["faces"][number], card: Card): string {
  if (length === 0) return "on the aim point";
  if (length !== undefined) {
    const [beyond, right] = turn([length, 0], degrees).map((part) => Math.round(part * 10) / 10);
    const part = (amount = 0, less: string, more: string): string[] =>
      amount === 0 ? [] : [`${formatLength(Math.abs(amount), card)} ${amount < 0 ? less : more}`];
    return [...part(beyond, "short", "long"), ...part(right, "left", "right")].join(", ");
  }
  if (degrees % 180 === 0) return degrees === 0 ? "straight on" : "straight back";
  const [angle, side] = degrees < 180 ? [degrees, "right"] : [360 - degrees, "left"];
  return angle === 90 ? side : `${formatNumber(angle)}° ${side}`;
}

function scatter(card: Card, diagrams: readonly Diagram[]): CardSection {
  const { strays, ranges } = card;
  const heading = "Where a miss goes";
  if (strays.length === 0) {
    const isRolled = ranges.some(({ needs }) => needs);
    return {
      heading,
      lines: [
        isRolled
          ? "Hit or miss, it goes off where it was aimed."
          : "It always lands where it is aimed.",
      ],
    };
  }
  const hitsStray = strays.some(({ after }) => after === "hit");
  const whither = ({ direction, distance, times }: CardStray): string => {
    const name = diagrams.find(
      ({ faces }) => JSON.stringify(faces) === JSON.stringify(direction?.faces),
    )?.name;
    const way = distance && diagrams.length < 2 ? [] : [`by ${name}`];
    return [
      ...way,
      ...(distance ? [distance] : []),
      ...(times > 1 ? [`${times} times over`] : []),
    ].join("; ");
  };
  const rows = strays.map((stray) => [
    `${hitsStray ? `A ${stray.after}, ` : ""}${span(stray.from, stray.upTo, card)}`,
    whither(stray),
  ]);
  const again = strays.some(({ times }) => times > 1)
    ? " Each further time, roll again and go on from where it came down."
    : "";
  return {
    heading,
    table: { head: ["Range", "It strays"], rows, align: "l" },
    lines: [
      ...diagrams.map(({ line }) => line),
      `Measure from the aim point, facing along the throw.${again}`,
    ],
  };
}

function blast(card: Card): CardSection {
  const { blast: all, notes, example, isDirect } = card;
  const heading = "What the blast does";
  if (all.every(({ hurt }) => hurt < 1e-9))
    return { heading, lines: ["It harms nobody.", ...notes] };
  const rollOf = ({ rolls }: CardBlast, name: string): string | undefined =>
    rolls.find(({ label }) => label === name)?.roll;
  const labels = [...new Set(all.flatMap(({ rolls }) => rolls.map(({ label }) => label)))];
  const kindsOf = (label: string): string[] => [
    ...new Set(all.flatMap((row) => rollOf(row, label) ?? [])),
  ];
  const changing = labels.filter((label) => kindsOf(label).length > 1);
  const hasDamage = all.some(({ meanDamage }) => meanDamage > 0);
  const conditions = hasDamage
    ? []
    : [
        ...new Set(
          all.flatMap((row) =>
            Object.entries(row.conditions).flatMap(([name, p]) => (p >= LIKELY ? name : [])),
          ),
        ),
      ];
  const cells = all.map((row) => [
    ...changing.map((label) => rollOf(row, label) ?? "–"),
    ...(hasDamage ? [row.meanDamage.toFixed(1)] : []),
    ...conditions.map((name) => percent(row.conditions[name] ?? 0)),
    percent(row.hurt),
    percent(row.out),
  ]);
  const isSame = (a: number, b: number): boolean => cells[a]?.join() === cells[b]?.join();
  let from = 0;
  const rows = all.flatMap(({ distance }, i) => {
    if (!isSame(i, i - 1)) from = distance;
    return isSame(i, i + 1) ? [] : [[span(from, distance, card), ...(cells[i] ?? [])]];
  });
  const steady = labels
    .filter((label) => !changing.includes(label))
    .map((label) => `${label}: ${kindsOf(label)[0]}.`);
  const head = [
    "Distance",
    ...changing,
    ...(hasDamage ? ["Mean damage"] : []),
    ...conditions,
    "Hurt",
    "Put out",
  ];
  const lines = [
    steady.join(" "),
    isDirect && "This is after an ordinary hit, and distances are from the figure that is hit.",
    ...notes,
    example &&
      `For example, at ${formatLength(example.distance, card)}: ${example.steps.join(" ")}`,
  ];
  return {
    heading,
    table: { head, rows, align: `${"l".repeat(changing.length + 1)}r` },
    lines: lines.flatMap((line) => line || []),
  };
}
