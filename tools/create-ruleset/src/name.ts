import { Mistake } from "./mistake.js";

export interface Name {
  /** The ruleset's `meta.id`. */
  readonly id: string;
  readonly title: string;
  readonly folder: string;
  readonly packageName: string;
}

const PREFIX = "lobber-ruleset-";
const BUILT_IN = ["gurps", "frag", "grit", "aliens", "unit9"];
const NAME = new RegExp(`^(@[a-z0-9][a-z0-9._-]*/)?(?:${PREFIX})?([a-z][a-z0-9]*(?:-[a-z0-9]+)*)$`);
/** npm's limit. */
const LONGEST = 214;

/** Reads `splash`, `lobber-ruleset-splash` or `@scope/splash`. */
export function readName(typed: string): Name {
  const [, scope = "", id] = NAME.exec(typed) ?? [];
  if (id === undefined) {
    throw new Mistake(
      `${JSON.stringify(typed)} cannot name a ruleset. Use lower-case letters, digits and hyphens, with a letter first: my-game`,
    );
  }
  if (BUILT_IN.includes(id))
    throw new Mistake(`"${id}" is a built-in ruleset. Choose another name, such as ${id}-house`);
  const packageName = scope + PREFIX + id;
  if (packageName.length > LONGEST)
    throw new Mistake(`that name is too long: a package's may have ${LONGEST} characters`);
  const title = id.replace(/\b[a-z]/g, (letter) => letter.toUpperCase()).replaceAll("-", " ");
  return { id, title, folder: PREFIX + id, packageName };
}
