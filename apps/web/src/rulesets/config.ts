import { type Config, configSchema, readDocument, validate } from "@lobber/core/files";
import { textBeside } from "../one-file.js";
import { messageOf } from "../problem.js";

/** The config that stands beside the page. Without a good one, the app runs on its defaults. */
export async function fetchConfig(onProblem: (message: string) => void): Promise<Config> {
  try {
    const { value } = readDocument(await textBeside("./config.json"), "config.json");
    return validate(configSchema(), value).written as Config;
  } catch (error) {
    onProblem(`The config was not loaded: ${messageOf(error)}`);
    return {};
  }
}
