import { describe, expect, it } from "vitest";
import { parseScene, replay, resolve } from "../src/index.js";
import { toy } from "./toy.js";

const SCENE = "figures: [{ id: Zoe\u0308, at: [0, 0] }]\nthrow: { by: Zo\u00eb, at: [5, 0] }";

describe("files as they are really saved", () => {
  it("takes a name to be the same however its accent is encoded", () => {
    expect(parseScene(SCENE).figures?.[0]?.id).toBe("Zo\u00eb");
  });

  it("says so when a Markdown fence was pasted with the scene", () => {
    expect(() => parseScene(`\`\`\`yaml\n${SCENE}\n\`\`\``)).toThrow(/line 1: .*Markdown fence/);
  });

  it("replays a result whose numbers are all in quotes, unless one has changed", () => {
    const result = resolve(parseScene(SCENE), toy, { dice: [4] });
    const quoted = JSON.stringify(result, (_, value) =>
      typeof value === "number" ? String(value) : value,
    );
    expect(replay(JSON.parse(quoted), toy)).toEqual({ ...result, confirmed: true });
    const edited = JSON.parse(quoted.replace('"order":"1"', '"order":"2"'));
    expect(() => replay(edited, toy)).toThrow("does not replay");
  });
});
