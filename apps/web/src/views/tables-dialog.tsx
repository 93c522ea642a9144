import { parseScene } from "@lobber/core";
import { EXAMPLES } from "@lobber/examples";
import { computed, useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { downloadStored } from "../keep/download.js";
import { sweepPictures } from "../keep/pictures.js";
import {
  bringBack,
  deletedTables,
  destroy,
  type Listed,
  revision,
  storedTables,
} from "../keep/storage.js";
import { asSentence, messageOf } from "../problem.js";
import { table } from "../state/document.js";
import { attempt, toolName, view } from "../state/screen.js";
import {
  copy,
  exampleName,
  open,
  openExample,
  openStored,
  remove,
  rename,
  tableFor,
} from "../state/tables.js";
import { Dialog } from "./controls.js";
import { FileChoice } from "./file-choice.js";
import { IconButton } from "./icon.js";
import { ignoreSecondTap } from "./second-tap.js";

const listed = computed(() => (revision.value >= 0 ? storedTables() : []));
const deleted = computed(() => (revision.value >= 0 ? deletedTables() : []));

export function TablesDialog(): ComponentChildren {
  const examples = useMemo(
    () => Object.entries(EXAMPLES).map(([key, text]) => ({ key, title: parseScene(text).title })),
    [],
  );
  // Rows keep their places while the dialog is open, so that none moves under a finger.
  const order = useMemo(() => listed.value.map(({ id }) => id), []);
  const rows = listed.value.toSorted((a, b) => order.indexOf(a.id) - order.indexOf(b.id));
  const startEmpty = async (): Promise<void> => {
    open(await tableFor("New table", {}));
    view.value = "scene";
    toolName.value = "figure";
  };
  return (
    <Dialog title="Tables">
      <div class="cards">
        <button type="button" class="choice" onClick={() => attempt(startEmpty)}>
          <b>New table</b>
          <small>Place your own figures and walls.</small>
        </button>
        <FileChoice>
          <b>Open files</b>
          <small>
            A table, scene, result, map, picture or GCS sheet. Or drop them on the page.
          </small>
        </FileChoice>
      </div>
      <h3>Kept in this browser</h3>
      <ul class="tables" aria-label="Your tables">
        {rows.map((row) => (
          <Row key={row.id} row={row} />
        ))}
      </ul>
      {deleted.value.length > 0 && <h3>Deleted</h3>}
      {deleted.value.length > 0 && (
        <ul class="tables" aria-label="Deleted tables">
          {deleted.value.map((row) => (
            <DeletedRow key={row.id} row={row} />
          ))}
        </ul>
      )}
      <h3>Examples</h3>
      <div class="cards">
        {examples.map(({ key, title }) => (
          <button
            key={key}
            type="button"
            class="choice"
            onClick={() => attempt(() => openExample(key))}
          >
            <b>{exampleName(key)}</b>
            <small>{title}</small>
          </button>
        ))}
      </div>
    </Dialog>
  );
}

const when = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

function Row({ row }: { row: Listed }): ComponentChildren {
  const isRenaming = useSignal(false);
  const problem = useSignal<string | undefined>(undefined);
  const { name, savedAt } = row;
  const isOpen = row.id === table.value.id;
  const run = (work: Promise<void>): void => {
    work.catch((error) => {
      problem.value = asSentence(`It cannot be opened: ${messageOf(error)}`);
    });
  };
  const renamed = (next: string): void => {
    isRenaming.value = false;
    if (next !== name) run(rename(row, next));
  };
  const startRenaming = (): void => {
    isRenaming.value = true;
  };
  const remover = (event: MouseEvent): void => {
    ignoreSecondTap(event);
    run(remove(row));
  };
  return (
    <li aria-current={isOpen}>
      {isRenaming.value ? (
        <Renaming name={name} onDone={renamed} />
      ) : (
        <button type="button" class="name" onClick={() => run(openStored(row))}>
          <b>{name}</b>
          <small>{isOpen ? "Open now" : savedAt > 0 && when.format(savedAt)}</small>
        </button>
      )}
      <IconButton icon="rename" label={`Rename ${name}`} onClick={startRenaming} />
      <IconButton icon="copy" label={`Copy ${name}`} onClick={() => run(copy(row))} />
      <IconButton icon="delete" label={`Delete ${name}`} onClick={remover} />
      {problem.value && (
        <p class="problem" role="alert">
          {problem.value}{" "}
          <button type="button" class="link" onClick={() => downloadStored(row)}>
            Download it
          </button>
        </p>
      )}
    </li>
  );
}

function DeletedRow({ row: { id, name } }: { row: Listed }): ComponentChildren {
  const isSure = useSignal(false);
  const press = (event: MouseEvent): void => {
    ignoreSecondTap(event);
    if (isSure.value) destroy(id);
    isSure.value = true;
    void sweepPictures();
  };
  return (
    <li>
      <p>{name}</p>
      <button type="button" aria-label={`Bring back ${name}`} onClick={() => bringBack(id)}>
        Bring back
      </button>
      <button type="button" class={isSure.value ? "danger" : undefined} onClick={press}>
        {isSure.value ? "Yes, for good" : "Delete for good"}
      </button>
    </li>
  );
}

function Renaming({
  name,
  onDone,
}: {
  name: string;
  onDone: (name: string) => void;
}): ComponentChildren {
  const input = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => {
    input.current?.focus();
    input.current?.select();
  }, []);
  const finishByKey = (event: KeyboardEvent): void => {
    if (!input.current || (event.key !== "Enter" && event.key !== "Escape")) return;
    // Escape gives up the rename, and leaves the dialog open.
    event.preventDefault();
    event.stopPropagation();
    if (event.key === "Escape") input.current.value = name;
    input.current.blur();
  };
  return (
    <input
      ref={input}
      type="text"
      aria-label="Name of the table"
      defaultValue={name}
      onBlur={({ currentTarget }) => onDone(currentTarget.value.trim() || name)}
      onKeyDown={finishByKey}
    />
  );
}
