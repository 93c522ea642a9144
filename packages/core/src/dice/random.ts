/// <reference path="./alea.d.ts" />
// Alea alone: seedrandom's default generator gives "1" and "11" one stream, and is far larger.
import alea from "seedrandom/lib/alea.js";

/** A stream of numbers from 0 up to 1. */
export type Random = () => number;

export function seeded(seed: string): Random {
  return alea(seed);
}

/** A seed short enough to read out and type back. */
export function freshSeed(bytes = crypto.getRandomValues(new Uint8Array(8))): string {
  const letters = "abcdefghjkmnpqrstuvwxyz23456789";
  return Array.from(bytes, (byte) => letters[byte % letters.length]).join("");
}

export function rollDie(faces: readonly number[], random: Random): number {
  return faces[Math.floor(random() * faces.length)] as number;
}
