import type { Table } from "../game/table.js";
import { placeOf, textOf } from "./format.js";
import type { Listed } from "./storage.js";

export function download(name: string, content: string | Blob, type: string): void {
  const href = URL.createObjectURL(new Blob([content], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Just as it is stored, since it may be one that cannot be read here. */
export function downloadStored({ name, text }: Pick<Listed, "name" | "text">): void {
  download(`${name}.table.json`, text, "application/json");
}

export async function downloadTable(table: Table): Promise<void> {
  const { name, picture } = table;
  const bytes = picture && { mime: picture.blob.type, base64: await base64Of(picture.blob) };
  const text = textOf(table, picture && { picture: { ...placeOf(picture), ...bytes } });
  downloadStored({ name, text });
}

function base64Of(blob: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.addEventListener("load", () => resolve(String(reader.result).replace(/^.*,/, "")));
    reader.addEventListener("error", () => reject(reader.error));
    reader.readAsDataURL(blob);
  });
}
