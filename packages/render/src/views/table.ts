export interface Table {
  readonly head: readonly string[];
  readonly rows: readonly (readonly string[])[];
  /** A letter for each column: `l`, or `r` for numbers. The last one repeats. */
  readonly align: string;
}
