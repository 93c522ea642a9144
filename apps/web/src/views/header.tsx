import type { ComponentChildren } from "preact";
import logo from "../../public/icon.svg?inline";
import { offered, rulesetsFor } from "../rulesets/shelf.js";
import { attempt, dialog, view } from "../state/screen.js";
import { chooseRuleset, ruleset } from "../state/store.js";
import { canRedo, canUndo, redo, undo } from "../state/undo.js";
import { Pick, Switcher } from "./controls.js";
import { IconButton } from "./icon.js";

const VIEWS = [
  ["quick", "Quick"],
  ["throw", "Throw"],
  ["compare", "Compare"],
  ["scene", "Scene"],
  ["rules", "Rules"],
] as const;

let wanted: string;

/** A game may have to be fetched first, and another may be chosen meanwhile. */
async function playBy(id: string): Promise<void> {
  wanted = id;
  await rulesetsFor({ ruleset: id });
  if (wanted === id) chooseRuleset(id);
}

export function Header(): ComponentChildren {
  const { id } = ruleset.value.meta;
  // Quick has its own game, and what acts on the hidden table stays out of its way.
  const isOnTable = view.value !== "quick";
  const showing = (asked: typeof dialog.value) => (): void => {
    dialog.value = asked;
  };
  return (
    <header class={isOnTable ? "bar" : "bar bare"}>
      <h1>
        <img src={logo} alt="" width={28} height={28} />
        <span>Lobber</span>
      </h1>
      <nav>
        <Switcher label="View" chosen={view} choices={VIEWS} />
      </nav>
      <div class="rules" hidden={!isOnTable}>
        <Pick
          label="Ruleset"
          value={id}
          choices={offered.value.map((offer) => [offer.id, offer.title])}
          onChange={(next) => attempt(() => playBy(next))}
        />
        <IconButton
          icon="options"
          label="Options"
          isNamed
          onClick={showing({ kind: "options", ruleset: id })}
        />
      </div>
      <div class="history" hidden={!isOnTable}>
        <IconButton icon="undo" label="Undo" disabled={!canUndo.value} onClick={undo} />
        <IconButton icon="redo" label="Redo" disabled={!canRedo.value} onClick={redo} />
      </div>
      <div class="files">
        <IconButton icon="open" label="Tables" isNamed onClick={showing({ kind: "tables" })} />
        {isOnTable && (
          <IconButton icon="share" label="Share" isNamed onClick={showing({ kind: "share" })} />
        )}
      </div>
    </header>
  );
}
