export const LIMITS = {
  sceneBytes: 16 * 2 ** 20,
  importBytes: 256 * 2 ** 20,
  figures: 2_000,
  size: 50,
  walls: 50_000,
  ground: 200,
  mapSide: 1_000,
  coordinate: 100_000,
  dice: 1_000,
  sides: 1_000,
  actions: 10_000,
  rounds: 10_000,
  trials: 100_000_000,
  nesting: 64,
  rollsPerStage: 20_000,
  returns: 2_000,
} as const;

/** 50000 as "50,000", without the start-up cost of Intl. */
export function grouped(count: number): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ",");
}
