import { attempt } from "../state/screen.js";

/** Opens what was dropped or chosen. The readers are fetched only now. */
export function takeFiles(list: FileList | null | undefined): void {
  const files = [...(list ?? [])];
  if (files.length > 0) attempt(async () => (await import("./open-files.js")).openFiles(files));
}
