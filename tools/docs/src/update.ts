import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { rulesetFileSchema } from "@lobber/ruleset-file";
import { comparisonPicture, isFaithful, runExamples } from "./examples.js";
import { PICTURE, pages, ROOT } from "./pages.js";
import { withReference } from "./reference.js";

writeFileSync(join(ROOT, PICTURE), await comparisonPicture());
writeFileSync(
  join(ROOT, "packages/ruleset-file/schema.json"),
  `${JSON.stringify(rulesetFileSchema(), null, 2)}\n`,
);

for (const name of pages()) {
  const before = readFileSync(join(ROOT, name), "utf8");
  let page = withReference(before);
  const examples = await runExamples(page);
  for (const { picture } of examples)
    if (picture) writeFileSync(join(ROOT, picture.file), picture.svg);
  for (const { command, shown, printed } of examples.filter((example) => !isFaithful(example))) {
    if (/^\s*\.\.\.$/m.test(shown))
      console.log(`${name}: mend this abridged example by hand.\n$ ${command}\n${printed}\n`);
    else
      page = page.replace(
        `$ ${command}\n${shown && `${shown}\n`}`,
        () => `$ ${command}\n${printed}\n`,
      );
  }
  if (page === before) continue;
  writeFileSync(join(ROOT, name), page);
  console.log(`Updated ${name}`);
}
