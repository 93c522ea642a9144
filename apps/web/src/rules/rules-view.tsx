import { GAMES } from "@lobber/games";
import { copyOf } from "@lobber/ruleset-file";
import { computed, signal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { download } from "../keep/download.js";
import { fileNameOf } from "../rulesets/load.js";
import { shelf } from "../rulesets/shelf.js";
import { table } from "../state/document.js";
import { attempt, dialog } from "../state/screen.js";
import { chooseRuleset, ruleset } from "../state/store.js";
import { FileChoice } from "../views/file-choice.js";
import { adopt, freeId, startAfresh } from "./adopt.js";
import { Editor } from "./editor.js";
import { Preview } from "./preview.js";
import { mistakesIn, removeFile, saveText, textOn } from "./writing.js";

const text = computed(() => textOn(table.value));
const mistakes = computed(() => (text.value === undefined ? [] : mistakesIn(text.value)));

/** The id of the file from which the user has turned away, to start another. */
const left = signal<string | undefined>(undefined);

export function RulesView(): ComponentChildren {
  const { id } = ruleset.value.meta;
  if (text.value === undefined || left.value === id) return <Beginnings />;
  const saveFile = (): void => download(fileNameOf(id), text.value ?? "", "application/yaml");
  const share = (): void => {
    dialog.value = { kind: "share" };
  };
  const startAnother = (): void => {
    left.value = id;
  };
  return (
    <main class="writing">
      <section class="source" aria-label="The rules">
        <div class="row wraps">
          <h2>{fileNameOf(id)}</h2>
          <button type="button" onClick={saveFile}>
            Download
          </button>
          <button type="button" onClick={share}>
            Link
          </button>
          <button type="button" onClick={startAnother}>
            New
          </button>
          <button type="button" onClick={() => attempt(removeFile)}>
            Remove
          </button>
        </div>
        <Editor
          key={table.value.id}
          text={text.value}
          mistakes={mistakes.value}
          onChange={saveText}
        />
        {mistakes.value.some(({ isSlip }) => !isSlip) && (
          <p class="aside">The odds are those of the last text that had no mistake.</p>
        )}
      </section>
      <Preview />
    </main>
  );
}

async function startFrom(id: string, original: string | Promise<string>): Promise<void> {
  const copy = freeId(`my-${id}`);
  await adopt(copy, copyOf(await original, copy), { copyOf: id });
}

function Beginnings(): ComponentChildren {
  const { files = {} } = table.value;
  const [own, plugins] = [true, false].map((isOwn) =>
    shelf.value.rulesets.filter(
      ({ meta, file }) => file && Object.hasOwn(files, meta.id) === isOwn,
    ),
  );
  const choice = (
    title: string,
    about: string | undefined,
    work: () => unknown,
  ): ComponentChildren => (
    <button
      key={title}
      type="button"
      class="choice"
      onClick={() =>
        attempt(async () => {
          await work();
          left.value = undefined;
        })
      }
    >
      <b>{title}</b>
      <small>{about}</small>
    </button>
  );
  return (
    <main class="compare beginnings">
      <div>
        <h2>Write your own rules</h2>
        <p class="aside">
          A ruleset file says how a game throws, scatters and hurts, with no code. The odds follow
          as you type. To change a few numbers of any game, Options is quicker.
        </p>
      </div>
      <div class="cards">
        {own?.map(({ meta }) =>
          choice(
            meta.title,
            "Go on with this table's file.",
            () => meta.id === table.value.ruleset || chooseRuleset(meta.id),
          ),
        )}
        {choice("A small starter", "A whole game on one screen, with comments.", () =>
          startAfresh(),
        )}
        <FileChoice>
          <b>Your file</b>
          <small>Choose a ruleset file, or drop it on the page.</small>
        </FileChoice>
      </div>
      <h3>Start from a game</h3>
      <div class="cards">
        {Object.entries(GAMES).map(([id, game]) =>
          choice(game.title, game.summary, () => startFrom(id, game.text())),
        )}
        {plugins?.map(({ meta, file = "" }) =>
          choice(meta.title, meta.summary, () => startFrom(meta.id, file)),
        )}
      </div>
    </main>
  );
}
