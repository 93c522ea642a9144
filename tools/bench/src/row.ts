/** One line of the benchmark's report. */
export interface Row {
  readonly work: string;
  readonly measured: string;
  readonly target: string;
  readonly met: boolean;
  /** Whether it is far worse than is on record. By default, a target that is missed is. */
  readonly isSlowdown?: boolean;
}
