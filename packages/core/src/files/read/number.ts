const AMBIGUOUS = /^[-+−–]?[1-9]\d{0,2},\d{3}$/;

/**
 * Reads a number as people type it: "12", "+2", "−3", "1,5". It leaves "1,500" unread, since that
 * is 1.5 in some countries and 1500 in others.
 */
export function readNumber(text: string): number | undefined {
  const cleaned = text.trim().replace(/^[−–]/, "-");
  if (cleaned.length > 40 || AMBIGUOUS.test(cleaned)) return undefined;
  if (!/^[-+]?(\d+([.,]\d*)?|\.\d+)(e[-+]?\d+)?$/i.test(cleaned)) return undefined;
  const value = Number(cleaned.replace(",", "."));
  return Number.isFinite(value) ? value + 0 : undefined;
}

/** For a number such as "1,500", words that say why it was left unread. */
export function ambiguityOf(text: string): string | undefined {
  const digits = text.trim();
  if (!AMBIGUOUS.test(digits)) return undefined;
  const [decimal, whole] = [digits.replace(",", "."), digits.replace(",", "")];
  return `could be either ${decimal} or ${whole}; write the one that you mean`;
}
