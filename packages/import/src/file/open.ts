import type { LobberError } from "@lobber/core";
import {
  badInput,
  decode,
  encodingOf,
  grouped,
  LIMITS,
  type Note,
  type Remedy,
  readDocument,
} from "@lobber/core/files";
import { Part } from "./part.js";
import { type FileKind, kindOf, xmlKindOf } from "./recognise.js";
import { PARSE_LIMITS, type Skim, type Span, skim } from "./skim.js";
import { strayOf } from "./strays.js";

/** Another program's data. */
export interface Source {
  readonly name: string;
  readonly root: Part;
  /** Tells the user of something in it that was guessed or left out. */
  note(text: string, remedy?: Remedy): void;
}

/** A file that is known to be whole and of an importable kind. */
export interface OpenFile extends Source {
  readonly kind: FileKind;
  /** The top-level `image` as it stands in the JSON, or only its first bytes. */
  image(byteCount?: number): string;
}

const megabytes = (bytes: number): string => `${bytes / 2 ** 20} MB`;

const WHAT_TO_GIVE =
  "Give a Universal VTT map (.dd2vtt, .uvtt, .df2vtt), a scene exported from Foundry (.json), or a GCS character or equipment library (.gcs, .eqp)";

const PAST_LIMIT: Partial<Record<Skim["end"], string>> = {
  "too-deep": `is nested deeper than the limit of ${LIMITS.nesting}`,
  "too-big": `is over the limit of ${megabytes(PARSE_LIMITS.bytes)} apart from its pictures`,
  "too-many-values": `is over the limit of ${grouped(PARSE_LIMITS.values)} values`,
};

export function open(name: string, bytes: Uint8Array, notes: Note[]): OpenFile {
  if (bytes.length > LIMITS.importBytes)
    throw badInput("limit", `${name} is over the limit of ${megabytes(LIMITS.importBytes)}`);
  const skimmed = skim(bytes);
  if (!skimmed) throw xmlKindOf(bytes) ? outdatedGcs(name) : wrongKind(name, bytes);
  const { end, bulk, image: [start, stop] = [0, 0] } = skimmed;
  const kind = kindOf(skimmed.keys);
  if (end === "cut-short")
    throw badInput("bad-syntax", `${name} is cut short; export or download it again`);
  if (PAST_LIMIT[end]) throw badInput("limit", `${name} ${PAST_LIMIT[end]}`);
  if (!kind) throw wrongKind(name, bytes, skimmed.keys);
  if (end === "more-follows" && kind === "foundry") throw compendium(name);
  return {
    name,
    kind,
    root: new Part(parse(decode(without(bulk, bytes), name), name), name),
    image: (byteCount = Infinity) =>
      new TextDecoder(encodingOf(bytes)).decode(
        bytes.subarray(start, Math.min(stop, start + byteCount)),
      ),
    note: (text, remedy) => void notes.push({ place: name, text, ...(remedy && { remedy }) }),
  };
}

export function isMap({ kind }: OpenFile): boolean {
  return kind === "universal-vtt" || kind === "foundry";
}

function without(spans: readonly Span[], bytes: Uint8Array): Uint8Array {
  const rest = new Uint8Array(spans.reduce((n, [start, end]) => n - (end - start), bytes.length));
  let [read, written] = [0, 0];
  for (const [start, end] of spans) {
    rest.set(bytes.subarray(read, start), written);
    written += start - read;
    read = end;
  }
  rest.set(bytes.subarray(read), written);
  return rest;
}

function parse(text: string, name: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    // Slower, but it forgives a trailing comma and names the line of any other fault.
    return readDocument(text, name, PARSE_LIMITS.bytes).value;
  }
}

function wrongKind(name: string, bytes: Uint8Array, keys?: ReadonlySet<string>): LobberError {
  const cause = bytes.length === 0 ? "is empty" : "is not a kind of file that can be imported";
  const { is = cause, advice = WHAT_TO_GIVE } = strayOf(name, bytes, keys) ?? {};
  return badInput("wrong-kind", `${name} ${is}. ${advice}`);
}

export function outdatedGcs(name: string): LobberError {
  return badInput(
    "wrong-kind",
    `${name} is from an old GCS. Open it in a current GCS and save it again`,
  );
}

export function compendium(name: string): LobberError {
  return badInput(
    "wrong-kind",
    `${name} is from a Foundry compendium pack, and is not an exported scene. In Foundry, import the scene into a world, right-click it in the Scenes tab and choose Export Data`,
  );
}
