import type { LogEvent } from "@lobber/core";
import type { Item, Tone } from "../page/page.js";

/** Events that open a new paragraph of the story. */
const OPENERS = new Set(["throw", "detonation", "dud", "round", "action", "skipped"]);
const TONES: Readonly<Record<string, Tone>> = { warning: "yellow", effect: "red" };

/**
 * The log as paragraphs to read aloud: each throw, blast and round, and under it each figure's steps.
 * Events before `from` have been shown already.
 */
export function stepsOf(events: readonly LogEvent[], from = 0): { outline: Item[] }[] {
  const paragraphs: Item[][] = [];
  let speaker: string | undefined;
  let thrower: string | undefined;
  events.forEach(({ type, text, figure, ref, data }, index) => {
    if (data.advice) return;
    const opens = OPENERS.has(type);
    if (opens) thrower = type === "throw" ? figure : undefined;
    // The throw's own rolls need no name over them, until someone else has acted.
    if (figure !== undefined && figure !== thrower) thrower = undefined;
    const about = opens || figure === thrower ? undefined : figure;
    const isNewSpeaker = about !== undefined && about !== speaker;
    speaker = about;
    if (index < from) return;

    const follows = events[index - 1]?.type;
    const joins = follows === "round" || (follows === "action" && type !== "throw");
    if (paragraphs.length === 0 || (opens && !joins)) paragraphs.push([]);
    const items = paragraphs.at(-1) as Item[];
    if (isNewSpeaker) items.push({ text: `${about}:`, depth: 1, tone: "cyan" });
    items.push({
      text: type === "warning" ? `Warning: ${text}` : text,
      depth: opens ? 0 : about === undefined ? 1 : 2,
      tone: opens ? "bold" : TONES[type],
      aside: ref,
    });
  });
  return paragraphs.map((outline) => ({ outline }));
}
