import { closeSync, openSync, readSync } from "node:fs";
import { freshSeed } from "@lobber/core/internal";

/** A fresh seed. Loading Node's crypto takes longer than a throw, so the system is asked first. */
export function drawSeed(): string {
  try {
    const bytes = new Uint8Array(8);
    const source = openSync("/dev/urandom", "r");
    readSync(source, bytes);
    closeSync(source);
    return freshSeed(bytes);
  } catch {
    return freshSeed();
  }
}
