// What bin/load.cjs hands to the bundle.

/** The folder that holds the bundle and the table app. */
declare const DIST: string;
declare function importModule(url: string): Promise<Record<string, unknown>>;
