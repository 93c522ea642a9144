/** What bin/lobber.cjs hands to the bundle. */
declare const host: {
  /** The folder that holds the bundle and the table app. */
  readonly folder: string;
  import(url: string): Promise<Record<string, unknown>>;
};
