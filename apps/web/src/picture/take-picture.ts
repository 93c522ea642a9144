import { badInput } from "@lobber/core/files";
import { dialog } from "../state/screen.js";

/** Asks how a picture lines up with the grid. Nothing changes until that is answered, and then it returns. */
export async function takePicture(blob: Blob, name: string): Promise<void> {
  const bitmap = await createImageBitmap(blob).catch(() => {
    const cause = `${name} is not a picture that can be read. Save it again as PNG, JPEG or WebP`;
    throw badInput("bad-value", cause);
  });
  const { width, height } = bitmap;
  bitmap.close();
  dialog.value = { kind: "picture", blob, name, size: { width, height } };
  await new Promise<void>((done) => {
    const stop = dialog.subscribe((asked) => {
      if (asked?.kind === "picture") return;
      stop();
      done();
    });
  });
}
