import { delMany, get, keys, set } from "idb-keyval";
import type { Picture } from "../game/table.js";
import { report } from "../state/screen.js";
import type { Kept } from "./format.js";
import { bytesOf } from "./link.js";
import { deletedTables, storedTables } from "./storage.js";

// Pictures are too large to go with their tables, so they are kept in IndexedDB. That takes a
// while, so a new picture is stored before any table names it: a reload or another tab looks at once.

const PREFIX = "lobber.picture.";
/** Where release 0.1.0 kept its one picture. */
const OLD_KEY = "lobber.picture";
/** Every tab gives that picture the same id, which starts so. */
const OLD_ID = "version-1.";

/** The pictures seen since the page loaded, so that a table keeps its own even if storage fails. */
const blobs = new Map<string, Blob>();

export async function pictureOf({ picture, hasOldPicture }: Kept): Promise<Picture | undefined> {
  if (!picture && !hasOldPicture) return undefined;
  const found = await (picture ? withBlob(picture) : oldPicture()).catch(() => undefined);
  if (!found) report("The map's picture was not kept. Drop it on the map again to see it");
  return found;
}

async function withBlob(kept: NonNullable<Kept["picture"]>): Promise<Picture | undefined> {
  const { base64, mime = "", ...place } = kept;
  if (base64) return storePicture({ ...place, blob: new Blob([bytesOf(base64)], { type: mime }) });
  const blob = blobs.get(place.id) ?? (await get<Blob>(PREFIX + place.id));
  if (blob) blobs.set(place.id, blob);
  return blob && { ...place, blob };
}

async function oldPicture(): Promise<Picture | undefined> {
  const old = await get<Omit<Picture, "id">>(OLD_KEY);
  return old && storePicture({ ...old, id: OLD_ID + old.blob.size });
}

/** It gives the picture back once it is stored, or the user has been told that it cannot be. */
export async function storePicture(picture: Picture): Promise<Picture> {
  const { id, blob } = picture;
  blobs.set(id, blob);
  try {
    if (!(await keys()).includes(PREFIX + id)) await set(PREFIX + id, blob);
  } catch {
    report("This browser has no room for the map's picture, so it will be gone after a reload");
  }
  return picture;
}

/** Frees the room of the pictures that no table has, or could get back by Undo. A table that cannot be read keeps its own. */
export async function sweepPictures(): Promise<void> {
  try {
    const ours = (await keys()).map(String).filter((key) => key.startsWith(OLD_KEY));
    const tables = [...storedTables(), ...deletedTables()];
    const isMentioned = (words: string): boolean => tables.some(({ text }) => text.includes(words));
    const needsOld = isMentioned('"hasPicture":true');
    const isUsed = (key: string): boolean =>
      key === OLD_KEY
        ? needsOld
        : isMentioned(key.slice(PREFIX.length)) || (needsOld && key.startsWith(PREFIX + OLD_ID));
    await delMany(ours.filter((key) => !isUsed(key)));
  } catch {
    // With no IndexedDB there is nothing to free.
  }
}
