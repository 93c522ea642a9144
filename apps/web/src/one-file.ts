/** What `lobber web --export` writes into the page, in place of the files that would be beside it. */
interface Carried {
  readonly worker: string;
  /** The text of the config and the plugins, by their addresses. */
  readonly files: Readonly<Record<string, string>>;
}

/** Undefined where the app is served as a folder. */
export const carried = (globalThis as { lobberCarried?: Carried }).lobberCarried;

/** A file that stands beside the page. */
export async function textBeside(url: string): Promise<string> {
  const text = carried?.files[url];
  if (text !== undefined) return text;
  const response = await fetch(url, { cache: "no-cache" });
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  return response.text();
}
