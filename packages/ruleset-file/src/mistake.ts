import { LobberError } from "@lobber/core";
import { invalid, type Path, type SourceDocument } from "@lobber/core/files";

/** A mistake in a ruleset file. Its message starts with the file and the line. */
export class RulesetFileError extends LobberError {
  constructor(
    code: string,
    readonly file: string,
    /** From 1. */
    readonly line: number,
    /** The message without the file and the line. */
    readonly reason: string,
    /** The file's further mistakes, as far as they can be found before this one is mended. */
    readonly others: readonly RulesetFileError[] = [],
  ) {
    super("input", code, `${file}, line ${line}: ${reason}`);
  }
}

/** A part of the file, and where it stands. */
export interface Written<V> {
  readonly value: V;
  readonly path: Path;
}

/** A key of some part of the file, if it is given. */
export type Keys<O> = <K extends keyof O & string>(
  key: K,
) => Written<Exclude<O[K], undefined>> | undefined;

/** The keys of some parts laid over one another. A later one wins. */
export function keysOf<O extends object>(...layers: (Written<O> | undefined)[]): Keys<O> {
  return (key) => {
    const layer = layers.findLast((each) => each !== undefined && has(each.value, key));
    return layer && { value: layer.value[key] as never, path: [...layer.path, key] };
  };
}

function has(fields: object, key: string): boolean {
  return Object.hasOwn(fields, key) && (fields as Record<string, unknown>)[key] !== undefined;
}

/** The entries of a group of keys, or the items of a list. */
export function entriesOf<V>(
  group: Written<Readonly<Record<string, V>> | readonly V[]> | undefined,
): [name: string, entry: Written<V>][] {
  const isList = Array.isArray(group?.value);
  return Object.entries(group?.value ?? {}).map(([name, value]) => [
    name,
    { value, path: [...(group?.path ?? []), isList ? Number(name) : name] },
  ]);
}

/** The items of what may be written as one item or as a list. */
export function itemsOf<V>(written: Written<V | readonly V[]> | undefined): Written<V>[] {
  if (written === undefined) return [];
  if (!Array.isArray(written.value)) return [written as Written<V>];
  return entriesOf(written as Written<readonly V[]>).map(([, item]) => item);
}

export function mistake(at: { readonly path: Path }, cause: string, code = "bad-value"): never {
  throw invalid(code, cause, at.path);
}

/** Runs `work`, and gives any mistake that it finds its file and line. */
export function located<V>(file: string, document: SourceDocument | undefined, work: () => V): V {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof LobberError) || error instanceof RulesetFileError) throw error;
    const { code, message, path } = error;
    if (path && document) {
      const { others = [] } = error as { others?: readonly LobberError[] };
      const rest = others.map(
        (other) =>
          new RulesetFileError(other.code, file, document.lineOf(other.path ?? []), other.message),
      );
      throw new RulesetFileError(code, file, document.lineOf(path), message, rest);
    }
    const rest = message.startsWith(file) ? message.slice(file.length) : `: ${message}`;
    const [, line = "1", reason = `the file${rest}`] =
      /^(?:, line (\d+))?: (.*)$/s.exec(rest) ?? [];
    throw new RulesetFileError(code, file, Number(line), reason);
  }
}
