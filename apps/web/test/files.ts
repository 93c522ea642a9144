// The smallest files that the importer takes.

export const PIXEL =
  "iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg==";
export const MAP = {
  format: 0.3,
  resolution: { map_origin: { x: 0, y: 0 }, map_size: { x: 8, y: 6 }, pixels_per_grid: 1 },
  line_of_sight: [
    [
      { x: 4, y: 0 },
      { x: 4, y: 6 },
    ],
  ],
  portals: [],
  image: PIXEL,
};
export const SHEET = {
  version: 5,
  profile: { name: "Wren" },
  attributes: ["st", "dx", "iq", "ht", "hp"].map((attr_id) => ({
    attr_id,
    adj: 0,
    calc: { value: 13 },
  })),
  calc: {},
};
