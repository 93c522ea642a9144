import type { Ruleset, Scene } from "@lobber/core";
import { writeScene } from "@lobber/core/files";
import { plain } from "@lobber/core/json";
import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { checkPlanned } from "../game/order.js";
import type { Table } from "../game/table.js";
import { download, downloadTable } from "../keep/download.js";
import { textOf } from "../keep/format.js";
import { linkTo } from "../keep/link.js";
import { weighsOnlyLive } from "../odds/jobs.js";
import { party } from "../party/party.js";
import { fileNameOf } from "../rulesets/load.js";
import { atHand, isBundled, shelf } from "../rulesets/shelf.js";
import { table } from "../state/document.js";
import { attempt } from "../state/screen.js";
import { result, shown, showsPresent } from "../state/shown.js";
import { config, ruleset, scene } from "../state/store.js";
import { Check, Dialog } from "./controls.js";

/** Beyond this many characters, chat programs tend to cut a link short. */
const LONG_LINK = 4000;

/** The rulesets that the table plays by or compares. */
function rulesetsUsed(): Ruleset[] {
  const { games = atHand.value, variants = [] } = table.value.compare ?? {};
  const ids = [table.value.ruleset, ...games, ...variants.map((one) => one.ruleset)];
  return shelf.value.rulesets.filter(({ meta }) => ids.includes(meta.id));
}

/** It takes the config along, with its ruleset files, so that it gives the same odds anywhere. */
function sent(): Table {
  const { rules, figures } = config.value;
  const texts = rulesetsUsed().flatMap((one) =>
    one.file === undefined || isBundled(one) ? [] : [[one.meta.id, one.file]],
  );
  const files = { ...Object.fromEntries(texts), ...table.value.files };
  return { ...table.value, ...(texts.length > 0 && { files }), config: { rules, figures } };
}

/** The game as it is shown. A throw whose grenade is already live is not made again. */
function sceneShown(): Scene {
  const isAimed = showsPresent.value && !weighsOnlyLive.value && checkPlanned(scene.value);
  return isAimed ? scene.value : shown.value.ground;
}

export function ShareDialog(): ComponentChildren {
  const link = useSignal("");
  const hasParty = useSignal(party.value.length > 0);
  const copying = useSignal("");
  const field = useRef<HTMLInputElement>(null);
  const { name, ruleset: id, picture } = table.value;
  useEffect(() => {
    const text = textOf(
      { ...sent(), picture: undefined },
      hasParty.value ? { party: party.value } : {},
    );
    void linkTo(text, location.href.replace(/#.*/s, "")).then((made) => {
      link.value = made;
    });
  }, [table.value, hasParty.value]);

  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(link.value);
      copying.value = "Copied.";
    } catch {
      field.current?.select();
      copying.value = "This browser did not allow copying. The link is selected: copy it by hand.";
    }
  };
  const saveScene = (): void =>
    download(
      `${name}.yaml`,
      writeScene(plain({ ...sceneShown(), ruleset: id })),
      "application/yaml",
    );
  const ownFile = isBundled(ruleset.value) ? undefined : ruleset.value.file;
  const plugins = rulesetsUsed().filter((one) => one.file === undefined && !isBundled(one));
  const saveResult = (): void =>
    download("result.json", `${JSON.stringify(result.value, null, 2)}\n`, "application/json");

  return (
    <Dialog title="Share">
      <h3>Link</h3>
      <p class="aside">
        Whoever opens it gets a copy of this table, with its history, rules and odds.
        {location.protocol === "file:" &&
          " It opens only where this file is in the same place: send anyone else the table, below."}
        {plugins.length > 0 &&
          ` Plugins do not go with it: ${plugins.map(({ meta }) => meta.title).join(", ")}.`}
        {picture && " The map's picture does not go with it."}
        {link.value.length > LONG_LINK &&
          " It is long, and may be cut short on the way: a file is safer."}
      </p>
      {party.value.length > 0 && (
        <Check
          label={`With the party: ${party.value.map(({ figure }) => figure.id).join(", ")}`}
          isOn={hasParty.value}
          onChange={(isOn) => {
            hasParty.value = isOn;
          }}
        />
      )}
      <div class="row">
        <input
          ref={field}
          type="text"
          aria-label="Link"
          readOnly
          value={link.value}
          onFocus={({ currentTarget }) => currentTarget.select()}
        />
        <button type="button" class="primary" onClick={copy}>
          Copy
        </button>
      </div>
      <p class="aside" role="status">
        {copying.value}
      </p>
      <h3>Download</h3>
      <div class="cards">
        <button type="button" class="choice" onClick={() => attempt(() => downloadTable(sent()))}>
          <b>Table</b>
          <small>All of it, with its history and picture, to open here again.</small>
        </button>
        <button type="button" class="choice" onClick={saveScene}>
          <b>Scene</b>
          <small>
            The game as it is shown, for <code>lobber throw</code>.
            {ownFile && " It needs the rules too."}
          </small>
        </button>
        {ownFile && (
          <button
            type="button"
            class="choice"
            onClick={() => download(fileNameOf(id), ownFile, "application/yaml")}
          >
            <b>Rules</b>
            <small>
              This table's ruleset file, for <code>-r {fileNameOf(id)}</code>.
            </small>
          </button>
        )}
        <button
          type="button"
          class="choice"
          disabled={result.value === undefined}
          onClick={saveResult}
        >
          <b>Result</b>
          <small>
            The last step with every roll, for <code>lobber replay</code>.
          </small>
        </button>
      </div>
    </Dialog>
  );
}
