import { badInput, grouped, LIMITS, readNumber } from "@lobber/core/files";
import { typed } from "../errors.js";

/** Reads `--trials`, which may be written 100000, 100,000 or 1e5. */
export function readTrials(text: string | undefined): number | undefined {
  if (text === undefined) return undefined;
  const isGrouped = /^\d{1,3}([,._ ]\d{3})+$/.test(text.trim());
  const trials = readNumber(isGrouped ? text.replace(/\D/g, "") : text);
  const flag = typed("--trials", text);
  if (trials === undefined || !Number.isInteger(trials) || trials < 1)
    throw badInput("bad-value", `${flag}: this must be a whole number, 1 or more`);
  if (trials <= LIMITS.trials) return trials;
  throw badInput("limit", `${flag}: this is over the limit of ${grouped(LIMITS.trials)} trials`);
}

export function readRounds(text: string | undefined): number | undefined {
  if (text === undefined) return undefined;
  const rounds = readNumber(text);
  const flag = typed("--wait", text);
  if (rounds === undefined || !Number.isInteger(rounds) || rounds < 0)
    throw badInput("bad-value", `${flag}: this must be a whole number of rounds, 0 or more`);
  if (rounds <= LIMITS.rounds) return rounds;
  throw badInput("limit", `${flag}: this is over the limit of ${grouped(LIMITS.rounds)} rounds`);
}

export function readWeight(text: string | undefined): number | undefined {
  if (text === undefined) return undefined;
  const weight = readNumber(text);
  if (weight !== undefined && weight >= 0) return weight;
  const flag = typed("--friendly-weight", text);
  throw badInput("bad-value", `${flag}: this must be a number, 0 or more`);
}

export function readPort(text: string): number {
  const port = readNumber(text);
  if (port !== undefined && Number.isInteger(port) && port >= 0 && port <= 65535) return port;
  throw badInput("bad-value", `${typed("--port", text)}: this must be a whole number, 0 to 65535`);
}
