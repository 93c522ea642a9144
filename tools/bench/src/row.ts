/** One line of the benchmark's report. */
export interface Row {
  readonly work: string;
  readonly measured: string;
  readonly target: string;
  readonly met: boolean;
}
