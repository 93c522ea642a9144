import { quote } from "@lobber/core/files";
import { type ImportFile, importParty } from "@lobber/import";
import type { Report } from "../keep/report.js";
import { admitAs } from "./party.js";

/** Takes a GCS character into the party, with its grenades. */
export function admitSheet(sheet: ImportFile, { notes }: Report): void {
  const { config, notes: guesses } = importParty([sheet]);
  for (const [id, stats] of Object.entries(config.figures)) {
    admitAs({ ...stats, id }, config.rules);
    notes.push(`${quote(id)} is in the party, with stats for GURPS.`);
  }
  notes.push(...guesses);
}
