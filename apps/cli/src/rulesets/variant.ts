/** The parts of one `-r`, such as `Deadly=frag:bounces=3`. */
export interface VariantParts {
  readonly name: string | undefined;
  /** An id, or the path of a ruleset file. */
  readonly ruleset: string;
  readonly options: string | undefined;
}

export function splitVariant(given: string): VariantParts {
  // A path, which starts with a dot or a slash, may hold an equals sign.
  const [, name, text = given] = /^(?![./\\]*[/\\])([^:]*)=(.*)$/s.exec(given) ?? [];
  // The colon of a drive, as in C:\games, starts no options.
  const [, ruleset = "", options] = /^((?:[a-z]:[\\/])?[^:]*)(?::(.*))?$/is.exec(text) ?? [];
  return { name: name?.trim() || undefined, ruleset, options };
}
