import { effect } from "@preact/signals";
import { downloadStored } from "../keep/download.js";
import { keptFrom } from "../keep/format.js";
import { readLink } from "../keep/link.js";
import { sweepPictures } from "../keep/pictures.js";
import {
  isSaved,
  type Listed,
  last,
  rememberLast,
  revision,
  storedTables,
  storedText,
} from "../keep/storage.js";
import { offerParty } from "../party/party.js";
import { asSentence, messageOf } from "../problem.js";
import { isOutdated, show, table } from "./document.js";
import { report, tell, view } from "./screen.js";
import { open, openAny, tableFrom } from "./tables.js";

const PHONE = "(max-width: 720px), (max-height: 480px)";

/** Opens the link's table, else the one that was open last, and from then on follows other tabs. */
export async function resume(): Promise<void> {
  const isNewOnPhone = storedTables().length === 0 && matchMedia(PHONE).matches;
  if (!(await followLink())) {
    await openAny(tellUnreadable, last("open"));
    if (isNewOnPhone || last("view") === "quick") view.value = "quick";
  }
  view.subscribe((shown) => rememberLast("view", shown));
  addEventListener("hashchange", followLink);
  effect(() => {
    if (revision.value > 0) queueMicrotask(followOtherTab);
  });
  // A page that was frozen has missed what was stored meanwhile.
  for (const type of ["pageshow", "focus"]) addEventListener(type, followOtherTab);
  void sweepPictures();
}

function tellUnreadable(listed: Listed, error: unknown): void {
  tell({
    text: `${asSentence(`“${listed.name}” cannot be opened: ${messageOf(error)}`)} It stays among your tables, as it is.`,
    isProblem: true,
    lasts: true,
    actions: [{ label: "Download it", run: () => downloadStored(listed) }],
  });
}

/** It gives true if the address held a table, which is now open. */
async function followLink(): Promise<boolean> {
  if (location.hash.length <= 1) return false;
  const forget = (): void => history.replaceState(null, "", location.pathname + location.search);
  try {
    const kept = keptFrom(await readLink(location.hash), true);
    open(await tableFrom(kept));
    offerParty(kept.party);
  } catch (error) {
    report(`This link cannot be opened: ${messageOf(error)}`);
    forget();
    return false;
  }
  if (storedTables().length > 1)
    tell({ text: "The link has opened as a table of its own. Your others are under Tables." });
  // While it cannot be stored, the address is all that holds it.
  if (isSaved(table.value.id)) forget();
  return true;
}

async function followOtherTab(): Promise<void> {
  if (!isOutdated()) return;
  const before = table.value;
  const text = storedText(before.id);
  if (text === undefined) {
    await openAny(() => {});
    return tell({ text: `“${before.name}” was deleted in another tab. Tables can bring it back.` });
  }
  try {
    const next = await tableFrom(keptFrom(text), before.id);
    if (table.value === before && storedText(before.id) === text) show(next, text);
  } catch (error) {
    const cause = `Another tab has changed this table, and this one cannot follow: ${messageOf(error)}`;
    tell({ text: `${asSentence(cause)} Changes made here are kept as a copy.`, isProblem: true });
  }
}
