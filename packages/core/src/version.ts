import manifest from "../package.json" with { type: "json" };

export const VERSION: string = manifest.version;

/** Whether one version, such as "0.1.0", comes before another. */
export function isEarlier(version: string, other: string): boolean {
  const [ours = [], theirs = []] = [version, other].map((text) => text.match(/\d+/g)?.map(Number));
  const gaps = [0, 1, 2].map((i) => (ours[i] ?? 0) - (theirs[i] ?? 0));
  return (gaps.find((gap) => gap !== 0) ?? 0) < 0;
}
