/** What keeps a file quick to load and to play, whoever wrote it. */
export const FILE_LIMITS = {
  bytes: 256 * 2 ** 10,
  formulaLength: 400,
  /** Brackets within brackets, and terms that use terms. */
  depth: 16,
  grenades: 200,
  grades: 10,
  /** Stats, options, terms and the like, and the keys of grenades: so many of each. */
  names: 100,
  /** The numbers, names and signs of one grenade's rules, with every term written out. */
  partsOfGrenade: 3_000,
  partsOfFile: 200_000,
  /** How many times a step can be repeated. */
  repeats: 100,
  /** The largest number that can be written. */
  number: 1_000_000,
  /** How many times one condition can run side by side on a figure. */
  stacks: 5,
} as const;
