/** What a command has to say, apart from whether it is printed as text or as Markdown. */
export type Page = readonly Block[];

export type Tone = "bold" | "dim" | "red" | "green" | "yellow" | "cyan" | "magenta";

export type Span = string | { readonly text: string; readonly tone: Tone | undefined };

export interface Item {
  readonly text: string;
  readonly tone?: Tone | undefined;
  readonly depth?: number;
  /** Said quietly after it: a rule's reference. */
  readonly aside?: string | undefined;
}

export type Block =
  | { readonly title: string }
  | { readonly heading: string }
  | { readonly text: string; readonly tone?: Tone }
  /** Steps to read out, with sub-steps under them. */
  | { readonly outline: readonly Item[] }
  | { readonly list: readonly Item[] }
  /** `align` has a letter for each column: `l`, or `r` for numbers. The last one repeats. */
  | {
      readonly head?: readonly string[] /** For a form in which every table has a head. */;
      readonly names?: readonly string[];
      readonly rows: readonly Row[];
      readonly align: string;
    }
  /** Lines that must stay as they are, and already fit. */
  | { readonly picture: readonly Row[] };

export type Row = readonly Span[];

export const textOf = (span: Span): string => (typeof span === "string" ? span : span.text);
export const toneOf = (span: Span): Tone | undefined =>
  typeof span === "string" ? undefined : span.tone;

export function isRight(align: string, column: number): boolean {
  return (align[column] ?? align.at(-1)) === "r";
}
