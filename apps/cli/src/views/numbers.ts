/** A chance as a percentage. Only what is certain reads 0% or 100%. */
export function percent(chance: number, decimals = 0): string {
  const step = 10 ** -decimals;
  const value = chance * 100;
  if (value < 1e-10) return "0%";
  if (value > 100 - 1e-7) return "100%";
  if (value < step / 2) return `<${step}%`;
  if (value >= 100 - step / 2) return `>${100 - step}%`;
  return `${value.toFixed(decimals)}%`;
}

const EIGHTHS = ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"];

/** A share from 0 to 1, drawn on a dotted track. */
export function bar(share: number, width: number): string {
  const eighths = Math.round(Math.max(0, Math.min(1, share)) * width * 8);
  return ("█".repeat(Math.floor(eighths / 8)) + EIGHTHS[eighths % 8]).padEnd(width, "·");
}
