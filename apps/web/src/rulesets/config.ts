import { type Config, configSchema, readDocument, validate } from "@lobber/core/internal";
import { messageOf } from "../problem.js";

/** The config that stands beside the page. Without a good one, the app runs on its defaults. */
export async function fetchConfig(onProblem: (message: string) => void): Promise<Config> {
  try {
    const response = await fetch("./config.json", { cache: "no-cache" });
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    const { value } = readDocument(await response.text(), "config.json");
    return validate(configSchema(), value).written as Config;
  } catch (error) {
    onProblem(`The config was not loaded: ${messageOf(error)}`);
    return {};
  }
}
