import { encodingOf } from "@lobber/core/files";

/** A file that people give by mistake. */
export interface Stray {
  readonly kind: "picture" | "other";
  /** The rest of a sentence that starts with the file's name. */
  readonly is: string;
  /** What to do, where there is more to say than which files can be imported. */
  readonly advice?: string;
}

const other = (is: string, advice?: string): Stray => ({
  kind: "other",
  is,
  ...(advice && { advice }),
});

const picture = (format: string): Stray => ({
  kind: "picture",
  is: `is a ${format} picture, which holds no walls`,
  advice:
    "Open it in the table app and draw the walls over it, or export the map as a Universal VTT file (.dd2vtt, .uvtt)",
});

const SAVE_AS_PICTURE = "To use it as a map in the table app, save it as a PNG, JPEG or WebP";

/** Another program's character sheet. `stats` are the few that matter in its game. */
const sheet = (program: string, stats: string): Stray =>
  other(
    `is a character from ${program}, which cannot be read`,
    `A grenade needs only a few stats, so type them in for the figure: ${stats}`,
  );

const ANY_STATS = "its skill at throwing, its saves and its hit points";
const FOUNDRY_ACTOR = other(
  "is a Foundry actor or item, which cannot be read",
  `For a map, right-click the scene in the Scenes tab and choose Export Data. For a character, type in ${ANY_STATS}`,
);

/** By a file's first bytes. */
const SIGNATURES: readonly (readonly [RegExp, Stray])[] = [
  [/^\x89PNG/, picture("PNG")],
  [/^\xff\xd8\xff/, picture("JPEG")],
  [/^RIFF.{4}WEBP/s, picture("WebP")],
  [
    /^%PDF-/,
    other(
      "is a PDF, which cannot be read",
      "If it is a character sheet, give the .gcs file that it was printed from. If it is a map, save the page as a PNG and open that in the table app",
    ),
  ],
  [/^GIF8[79]a/, other("is a GIF picture", SAVE_AS_PICTURE)],
  [/^(II\*\0|MM\0\*)/, other("is a TIFF picture", SAVE_AS_PICTURE)],
  [/^.{4}ftyp(hei[cx]|mif1|avif)/s, other("is a HEIC or AVIF picture", SAVE_AS_PICTURE)],
  [
    /^PK[\cC\cE]/,
    other(
      "is a ZIP archive, or an office document",
      "If it holds maps or sheets, unpack it and give the files inside",
    ),
  ],
];

/** By the keys of a JSON object. */
const SHAPES: readonly (readonly [keys: readonly string[], Stray])[] = [
  [
    ["header", "world"],
    other(
      "is Dungeondraft's own save file",
      "In Dungeondraft, choose Export and the Universal VTT format, and give the .dd2vtt file",
    ),
  ],
  [["name", "type", "system"], FOUNDRY_ACTOR],
  [["name", "type", "data"], FOUNDRY_ACTOR],
  [["build"], sheet("Pathbuilder", "attack, ac, hp and fortitude")],
];

const DAMAGED_PICTURE = other(
  "is named as a picture, but is damaged or is something else",
  "Export or download it again, as a PNG, JPEG or WebP",
);

const OPENING_BYTES = 2048;

const openingOf = (bytes: Uint8Array): string =>
  new TextDecoder(encodingOf(bytes)).decode(bytes.subarray(0, OPENING_BYTES));

/** The name of the first element, if the file is XML. */
export function xmlRootOf(bytes: Uint8Array): string | undefined {
  return /^\s*(?:<[?!][^>]*>\s*)*<(\w+)[\s>]/.exec(openingOf(bytes))?.[1];
}

export function strayOf(
  name: string,
  bytes: Uint8Array,
  keys?: ReadonlySet<string>,
): Stray | undefined {
  if (keys) return SHAPES.find(([needed]) => needed.every((key) => keys.has(key)))?.[1];
  const signature = String.fromCharCode(...bytes.subarray(0, OPENING_BYTES));
  const known = SIGNATURES.find(([pattern]) => pattern.test(signature))?.[1];
  if (known) return known;
  const [root, text] = [xmlRootOf(bytes), openingOf(bytes)];
  if (root === "svg") return other("is an SVG drawing", SAVE_AS_PICTURE);
  if (root === "gca5")
    return sheet("GURPS Character Assistant (GCA)", "st, dx, ht, hp, throwing and dr");
  if (root === "root" && /<character[\s>]/.test(text)) return sheet("Fantasy Grounds", ANY_STATS);
  if (/\.(png|jpe?g|webp)$/i.test(name)) return DAMAGED_PICTURE;
  return /(?!\s)\p{Cc}/u.test(text) ? other("is not a text file or a picture") : undefined;
}
