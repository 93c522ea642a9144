import { asSentence, messageOf } from "../problem.js";
import { dialog, tell } from "../state/screen.js";

/** Opens what was dropped or chosen. The readers are fetched only now. */
export async function takeFiles(list: FileList | null | undefined): Promise<void> {
  const files = [...(list ?? [])];
  if (files.length === 0) return;
  try {
    const { openFiles } = await import("./open-files.js");
    await openFiles(files);
  } catch (error) {
    dialog.value = undefined;
    tell({ text: asSentence(`Nothing was opened: ${messageOf(error)}`), isProblem: true });
  }
}
