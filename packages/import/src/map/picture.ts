import type { Point } from "@lobber/core";
import type { OpenFile } from "../file/open.js";

/** A map's artwork, and the rectangle that it fills, in the scene's cells. */
export interface Picture {
  readonly mime: string;
  /** Taken from the file's bytes when it is first read, so it costs nothing until then. */
  readonly base64: string;
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

const SIGNATURES = [
  ["iVBORw0KGg", "image/png"],
  ["UklGR", "image/webp"],
  ["/9j/", "image/jpeg"],
] as const;

const PATH = /\.\w{3,4}$|^\w+:[\\/]/;

export function pictureOf(source: OpenFile, [width, height]: Point): Picture | undefined {
  const opening = source.image(200);
  const mime = SIGNATURES.find(([signature]) => base64Of(opening).startsWith(signature))?.[1];
  if (mime === undefined) {
    if (PATH.test(opening)) source.note("its picture is not inside the file, and is left out.");
    else if (opening !== "")
      source.note("its picture is damaged, or is not a PNG, JPEG or WebP, and is left out.");
    return undefined;
  }
  let base64: string | undefined;
  return {
    mime,
    get base64() {
      base64 ??= base64Of(source.image());
      return base64;
    },
    x: -0.5,
    y: -0.5,
    width,
    height,
  };
}

/** Undoes JSON's escapes, and lets nothing else through, since the result goes into markup. */
function base64Of(written: string): string {
  const letters = written
    .replace(/^data:[^,]{0,40},/, "")
    .replace(/\\u([\da-f]{4})/gi, (_, code: string) =>
      String.fromCharCode(Number.parseInt(code, 16)),
    )
    .replace(/\\[nrt]|[^A-Za-z\d+/]/g, "");
  // A picture that was cut short may end in part of a byte, which no decoder takes.
  const spare = letters.length % 4;
  return spare === 1 ? letters.slice(0, -1) : letters + "=".repeat((4 - spare) % 4);
}
