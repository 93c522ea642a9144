import { badInput, LobberError, type Path } from "../../errors.js";
import { LIMITS } from "../../limits.js";
import { decode } from "./decode.js";
import { readJson } from "./json.js";
import { refuseOverlongLists } from "./overlong.js";
import { fail, type Reading } from "./reading.js";
import { readYaml } from "./yaml.js";

/** A YAML or JSON file that has been read, and can say where each of its values stands. */
export interface SourceDocument extends Reading {
  readonly file: string;
  /** With plain line ends and no byte-order mark. */
  readonly text: string;
  /** "scene.yaml, line 7". */
  place(path: Path): string;
  /** Runs `work`, and puts the file and line in front of any error about a value. */
  explaining<V>(work: () => V): V;
}

export function readDocument(
  source: string | Uint8Array,
  file: string,
  limit: number = LIMITS.sceneBytes,
): SourceDocument {
  if (source.length > limit)
    throw badInput("limit", `${file} is over the limit of ${limit / 2 ** 20} MB`);
  const text = (typeof source === "string" ? source : decode(source, file))
    .replace(/^\ufeff/, "")
    .replace(/\r\n?/g, "\n")
    .replaceAll("\u00a0", " ")
    // An accent may be typed with its letter or after it, and the name is the same.
    .normalize("NFC");
  if (text.startsWith("```"))
    fail(file, text, 0, "bad-syntax", "this is a Markdown fence; delete the lines with ```");
  if (text.includes("\0"))
    throw badInput("bad-syntax", `${file} is not a text file; it should be YAML or JSON`);
  const deep = /(?:[[{] {0,8}\s?(?:"?\w{1,40}"? ?: ?)?){65}|(?:- ){65}/.exec(text);
  if (deep)
    fail(
      file,
      text,
      deep.index,
      "limit",
      `this is nested deeper than the limit of ${LIMITS.nesting}`,
    );
  if (limit <= LIMITS.sceneBytes) refuseOverlongLists(text, file);

  const reading = looksLikeJson(text) ? readJson(text, file) : readYaml(text, file);
  const place = (path: Path): string => `${file}, line ${reading.lineOf(path)}`;
  return {
    ...reading,
    file,
    text,
    place,
    explaining(work) {
      try {
        return work();
      } catch (error) {
        if (!(error instanceof LobberError) || error.path === undefined) throw error;
        throw new LobberError(error.kind, error.code, { ...error.note, place: place(error.path) });
      }
    },
  };
}

/** YAML may open with a brace too, but then its first key has no quotes. */
function looksLikeJson(text: string): boolean {
  return /^\s*(\/[/*]|\{\s*(["}]|\/[/*]))/.test(text);
}
