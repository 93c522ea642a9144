import { type Field, fieldsOf, type JsonSchema, sceneSchema } from "@lobber/core/internal";

let topFields: Field[] | undefined;

/** Some of the keys of a part of the scene file, such as one of its `figures`. */
export function sceneFields(path: readonly string[], keys: readonly string[]): Field[] {
  topFields ??= fieldsOf(sceneSchema);
  const fields = path.reduce((outer, key) => {
    const schema = outer.find((field) => field.key === key)?.schema ?? {};
    return fieldsOf((schema.items ?? schema) as JsonSchema);
  }, topFields);
  return keys.flatMap((key) => fields.filter((field) => field.key === key));
}
