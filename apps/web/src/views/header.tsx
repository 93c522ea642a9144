import type { ComponentChildren } from "preact";
import logo from "../../public/icon.svg?inline";
import { redo, undo } from "../state/opening.js";
import { dialog, view } from "../state/screen.js";
import { chooseRuleset, future, past, ruleset, shelf } from "../state/store.js";
import { Pick, Switcher } from "./controls.js";
import { IconButton } from "./icon.js";

const VIEWS = [
  ["throw", "Throw"],
  ["compare", "Compare"],
  ["scene", "Scene"],
] as const;

export function Header(): ComponentChildren {
  const { id } = ruleset.value.meta;
  const showing = (asked: typeof dialog.value) => (): void => {
    dialog.value = asked;
  };
  return (
    <header class="bar">
      <h1>
        <img src={logo} alt="" width={28} height={28} />
        <span>Lobber</span>
      </h1>
      <nav>
        <Switcher label="View" chosen={view} choices={VIEWS} />
      </nav>
      <div class="rules">
        <Pick
          label="Ruleset"
          value={id}
          choices={shelf.value.rulesets.map(({ meta }) => [meta.id, meta.title])}
          onChange={chooseRuleset}
        />
        <IconButton
          icon="options"
          label="Options"
          isNamed
          onClick={showing({ kind: "options", ruleset: id })}
        />
      </div>
      <div class="history">
        <IconButton icon="undo" label="Undo" disabled={past.value.length === 0} onClick={undo} />
        <IconButton icon="redo" label="Redo" disabled={future.value.length === 0} onClick={redo} />
      </div>
      <div class="files">
        <IconButton icon="open" label="Open" isNamed onClick={showing({ kind: "open" })} />
        <IconButton icon="share" label="Share" isNamed onClick={showing({ kind: "share" })} />
      </div>
    </header>
  );
}
