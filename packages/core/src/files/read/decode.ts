import { badInput } from "../../errors.js";

/** The text of a file in UTF-8 or UTF-16, with or without a byte-order mark. */
export function decode(bytes: Uint8Array, file: string): string {
  const encoding = encodingOf(bytes);
  try {
    return new TextDecoder(encoding, { fatal: true }).decode(bytes);
  } catch {
    // Guessing a code page could change a name without a word said.
    const text = new TextDecoder(encoding).decode(bytes);
    const line = text.slice(0, text.indexOf("\ufffd")).split("\n").length;
    throw badInput(
      "bad-encoding",
      `${file}, line ${line}: this is not UTF-8 or UTF-16 text. Save the file as UTF-8`,
    );
  }
}

export function encodingOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return "utf-16le";
  if ((first === 0xfe && second === 0xff) || (first === 0 && second !== 0)) return "utf-16be";
  return "utf-8";
}
