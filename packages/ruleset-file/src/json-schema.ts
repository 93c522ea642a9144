import { z } from "@lobber/core";
import { fileSchema } from "./schema.js";

/** The JSON Schema of a ruleset file, with which an editor completes and checks its keys. */
export function rulesetFileSchema(): Record<string, unknown> {
  const schema = z.toJSONSchema(fileSchema, {
    io: "input",
    target: "draft-7",
    // Lobber refuses a key that it does not know, though zod's schemas would only drop it.
    override({ jsonSchema }) {
      if (jsonSchema.properties) jsonSchema.additionalProperties ??= false;
    },
  });
  return { ...schema, title: "A Lobber ruleset file" };
}
