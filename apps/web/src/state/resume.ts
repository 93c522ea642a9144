import { tableFrom } from "../keep/format.js";
import { readLink } from "../keep/link.js";
import { keepSaving, loadWork } from "../keep/storage.js";
import { fitMap } from "../map/camera.js";
import { asSentence, messageOf } from "../problem.js";
import { exampleTable, open } from "./opening.js";
import { showing, tell } from "./screen.js";
import { shelf, table } from "./store.js";

const FIRST_EXAMPLE = "room";

/** Sets the table: the link's scene, else the work kept here, else an example. */
export async function resume(): Promise<void> {
  const { config, rulesets } = shelf.value;
  const usual = rulesets.find(({ meta }) => meta.id === config.ruleset) ?? rulesets[0];
  table.value = { scene: {}, ruleset: usual?.meta.id ?? "" };
  const kept = await loadWork();
  table.value = kept?.table ?? exampleTable(FIRST_EXAMPLE);
  if (kept?.showsResult && kept.table.last) showing.value = "result";
  fitMap();

  // A link that is only looked at does not replace the work that is kept.
  let looked = table.value;
  let isTouched = false;
  const follow = async (): Promise<void> => {
    if (location.hash.length <= 1) return;
    try {
      const linked = tableFrom(await readLink(location.hash), shelf.value.rulesets);
      looked = linked.table;
      open(looked);
      if (linked.hasLostStep)
        tell({
          text: "The link's dice do not fit the rules here, so it shows only the scene that came of them.",
          isProblem: true,
        });
      else if (kept) tell({ text: "This scene came from the link. Undo goes back to your own." });
    } catch (error) {
      tell({
        text: asSentence(`This link cannot be opened: ${messageOf(error)}`),
        isProblem: true,
      });
      forgetLink();
    }
  };
  await follow();
  addEventListener("hashchange", follow);
  keepSaving((current) => {
    if (current === looked && (location.hash !== "" || !isTouched)) return false;
    isTouched = true;
    forgetLink();
    return true;
  });
}

function forgetLink(): void {
  if (location.hash !== "") history.replaceState(null, "", location.pathname + location.search);
}
