import fc from "fast-check";

// biome-ignore format: one line for each kind of trouble
const SCRAPS = [
  ..."0 1 -1 9 007 0.5 1e9 1e308 1e-320 -0 999 1000 1001 99999999999999999999 NaN .inf".split(" "),
  ..."d D x × k kh kl >= % .. + - − -- ( ) [ ] { } , . : ; ' \" \\ / // /* # ~ * & ! | > ? @ << ---".split(" "),
  ..."null true __proto__ constructor toString &a *a !!set !!binary cr ex cut ft m yd é 兵 😀".split(" "),
  " ", "\n", "\t", "\r", "\n  ", "\n- ", ": ", "\0", "\u001b", "\ufeff", "\ud800", "\u2028",
];

// biome-ignore format: one line for each kind of trouble
const VALUES: unknown[] = [
  0, 1, -1, 2, 3, 0.5, -0.5, 1e-9, 7.25, 40, 999, 1000, 100_000, -100_000, 1e9, 1e308, -1e308, 5e-324,
  "", " ", "x", "1", "__proto__", "constructor", "toString", "1000d", "0d", "0 ft", "0.001 ft", "1000000 m",
  "prone", "heavy", "smoke", "gas", "incendiary", "launcher", "hex-flat", "none", "door", "low", "dead",
  null, true, false, [], {}, [0, 0], [0.5, 0.5], [100_000, -100_000], [[]], [null], { hex: [1, 1] }, { toString: 1 },
];

const place = fc.noBias(fc.nat());
const scrap = fc.constantFrom(...SCRAPS);

/** One of the texts with a few pieces cut out, put in or repeated. */
export function mutatedText(texts: readonly string[]): fc.Arbitrary<string> {
  const edit = fc.tuple(
    place,
    fc.constantFrom(0, 0, 1, 1, 2, 9),
    fc.option(scrap),
    fc.constantFrom(1, 1, 1, 1, 2, 70),
  );
  return fc
    .tuple(fc.constantFrom(...texts), fc.array(edit, { minLength: 1, maxLength: 3 }))
    .map(([text, edits]) =>
      edits.reduce((before, [where, cut, insert, times]) => {
        const at = where % (before.length + 1);
        return before.slice(0, at) + (insert ?? "").repeat(times) + before.slice(at + cut);
      }, text),
    );
}

type Holder = Record<string, unknown>;

function slotsOf(value: unknown): [Holder, string][] {
  if (typeof value !== "object" || value === null) return [];
  return Object.entries(value).flatMap(([key, item]): [Holder, string][] => [
    [value as Holder, key],
    ...slotsOf(item),
  ]);
}

/** The JSON of one of the values with a few parts replaced, removed or copied from elsewhere in it. */
export function mutatedJson(values: readonly unknown[]): fc.Arbitrary<string> {
  const edit = fc.tuple(
    place,
    place,
    fc.option(fc.constantFrom(...VALUES, undefined), { nil: "copy" }),
  );
  return fc
    .tuple(fc.constantFrom(...values), fc.array(edit, { minLength: 1, maxLength: 3 }))
    .map(([value, edits]) => {
      const copy = structuredClone(value);
      for (const [where, from, replacement] of edits) {
        const slots = slotsOf(copy);
        const [holder, key] = slots[where % slots.length] ?? [{}, ""];
        const [source, sourceKey] = slots[from % slots.length] ?? [{}, ""];
        holder[key] = structuredClone(replacement === "copy" ? source[sourceKey] : replacement);
      }
      return JSON.stringify(copy);
    });
}
