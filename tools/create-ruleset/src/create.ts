import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { Mistake } from "./mistake.js";
import { type Name, readName } from "./name.js";
import { scaffold } from "./scaffold.js";
import { tarballsBeside, tarballsIn } from "./tarballs.js";

const USAGE = "create-lobber-ruleset NAME [--tarballs DIR]";
const HELP = `Usage: ${USAGE}

Makes the folder lobber-ruleset-NAME, with a small working ruleset and its tests.

  NAME            The ruleset's id, such as my-game. @scope/my-game gives a scoped package
  --tarballs DIR  The folder of Lobber's tarballs, from "npm run pack -- DIR" in its repository.
                  By default, the one that this program was installed from`;

/** Runs the command in the folder `cwd`, and gives what to print. */
export function create(args: string[], cwd: string, ownFolder: string): string {
  const { values, positionals } = parse(args);
  if (values.help) return HELP;
  const [typed, ...others] = positionals;
  if (typed === undefined || others.length > 0)
    throw new Mistake(`give one name, such as my-game. Usage: ${USAGE}`);
  const name = readName(typed);
  const tarballs =
    values.tarballs === undefined
      ? tarballsBeside(ownFolder)
      : tarballsIn(resolve(cwd, values.tarballs));
  scaffold(name, cwd, join(ownFolder, "template"), tarballs);
  return nextSteps(name, tarballs !== undefined);
}

function parse(args: string[]) {
  try {
    return parseArgs({
      args,
      allowPositionals: true,
      options: { tarballs: { type: "string" }, help: { type: "boolean", short: "h" } },
    });
  } catch (error) {
    throw new Mistake(`${(error as Error).message.split(/\.\s/)[0]}. Usage: ${USAGE}`);
  }
}

function nextSteps({ id, folder }: Name, hasTarballs: boolean): string {
  const lead = hasTarballs
    ? "Next:"
    : `It needs Lobber's packages. In Lobber's repository, "npm run pack -- DIR" writes them\nto a folder. With the full path of that folder in place of DIR:`;
  return `Made ${folder}. Its rules are in src/index.ts.

${lead}

  cd ${folder}
  npm install${hasTarballs ? "" : " --save-dev DIR/lobber-*.tgz"}
  npm test
  npx lobber throw room --plugin . -r ${id}`;
}
