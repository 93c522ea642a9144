import { quote, suggest } from "@lobber/core/files";
import manifest from "../package.json" with { type: "json" };
import { readArguments } from "./arguments.js";
import { COMMANDS, type Command } from "./commands/catalogue.js";
import { usage } from "./errors.js";
import { show } from "./page/show.js";
import { stdout } from "./terminal/streams.js";
import { commandHelp, generalHelp } from "./views/help.js";

export async function runProgram([first = "--help", ...rest]: readonly string[]): Promise<void> {
  if (["--version", "-V", "-v"].includes(first)) return stdout.write(`${manifest.version}\n`);
  if (["--help", "-h", "help"].includes(first)) {
    const page = rest[0] === undefined ? generalHelp() : commandHelp(commandNamed(rest[0]));
    return show({}, undefined, () => page);
  }
  const command = commandNamed(first);
  const { operands, flags } = readArguments(command, rest);
  if (flags.help) return show({}, undefined, () => commandHelp(command));
  await (await command.load()).run(flags, ...operands);
}

function commandNamed(name: string): Command {
  const command = COMMANDS.find((known) => known.name === name.toLowerCase());
  if (command) return command;
  const names = COMMANDS.map((known) => known.name);
  const cause = name.startsWith("-")
    ? `the command comes first, before ${name}`
    : `there is no command ${quote(name)}`;
  const wayOut = /^\d/.test(name) ? `Did you mean "throw ${name}"?` : suggest(name, names);
  throw usage(`${cause}. ${wayOut}`);
}
