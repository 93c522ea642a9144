const SECONDS = String.raw`([1-9]\d{0,2})(?: ?(?:[-–]|to) ?(\d{1,3}))?`;
const UNIT = String.raw`(?:[- ]?s(?:ec(?:ond)?s?)?\b\.?)`;
const FUSE = "(?:fu[sz]e|delay)";

const IMPACT =
  /\b(?:impact|contact)[- ]fu[sz]e|\bfu[sz]e:? (?:impact|contact)|\b(?:explodes?|detonates?) (?:up)?on (?:impact|contact)/i;
/** "Fuse 4-5" or "fuse: 4 s", but not "Fuse 1d", "Fuse 2.5" or "Fuse 4 minutes". */
const AFTER = new RegExp(
  String.raw`\b${FUSE}:? ?${SECONDS}${UNIT}?(?!\w|\.\d| ?[-–] ?\d|[- ](?:min|hour|hr))`,
  "i",
);
/** "1-2 Fuse", "10-sec fuse" or "4s fuse". */
const BEFORE = new RegExp(String.raw`(?<![\w.+–-])${SECONDS}${UNIT}? ${FUSE}\b`, "i");

/** The fuse that a note in free text gives, as the GURPS ruleset writes one. */
export function fuseIn(notes: string): number | string | undefined {
  if (IMPACT.test(notes)) return "impact";
  const [, shortest, longest = shortest] = AFTER.exec(notes) ?? BEFORE.exec(notes) ?? [];
  if (Number(shortest) === Number(longest)) return Number(shortest);
  return Number(shortest) < Number(longest) ? `${shortest}-${longest}` : undefined;
}
