import { sceneSchema } from "@lobber/core/files";
import { type Field, fieldsOf, type JsonSchema } from "@lobber/core/plugins";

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
