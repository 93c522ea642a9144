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
  [/^\s*(<[?!][^>]*>\s*)*<svg[\s>]/, other("is an SVG drawing", SAVE_AS_PICTURE)],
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
  [
    ["name", "type", "system"],
    other(
      "is a Foundry actor or item, and not a scene",
      "In Foundry, right-click the scene in the Scenes tab and choose Export Data",
    ),
  ],
];

const DAMAGED_PICTURE = other(
  "is named as a picture, but is damaged or is something else",
  "Export or download it again, as a PNG, JPEG or WebP",
);

const OPENING_BYTES = 512;

export function strayOf(
  name: string,
  bytes: Uint8Array,
  keys?: ReadonlySet<string>,
): Stray | undefined {
  if (keys) return SHAPES.find(([needed]) => needed.every((key) => keys.has(key)))?.[1];
  const opening = bytes.subarray(0, OPENING_BYTES);
  const signature = String.fromCharCode(...opening);
  const known = SIGNATURES.find(([pattern]) => pattern.test(signature))?.[1];
  if (known) return known;
  if (/\.(png|jpe?g|webp)$/i.test(name)) return DAMAGED_PICTURE;
  const text = new TextDecoder(encodingOf(bytes)).decode(opening);
  return /(?!\s)\p{Cc}/u.test(text) ? other("is not a text file or a picture") : undefined;
}
