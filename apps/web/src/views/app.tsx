import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect } from "preact/hooks";
import { takeFiles } from "../keep/take-files.js";
import { MapPane } from "../map/map.js";
import { PictureDialog } from "../picture/picture-dialog.js";
import { dialog, dismiss, notices, view } from "../state/screen.js";
import { redo, undo } from "../state/undo.js";
import { Header } from "./header.js";
import { IconButton } from "./icon.js";
import { onDemand } from "./on-demand.js";
import { OptionsDialog } from "./options-dialog.js";
import { ScenePanel } from "./scene/scene-panel.js";
import { ShareDialog } from "./share-dialog.js";
import { TablesDialog } from "./tables-dialog.js";
import { ThrowPanel } from "./throw/throw-panel.js";

const CompareView = onDemand(async () => (await import("./compare/compare-view.js")).CompareView);
const QuickView = onDemand(async () => (await import("../quick/quick-view.js")).QuickView);
const PartyDialog = onDemand(async () => (await import("../party/party-dialog.js")).PartyDialog);
const RulesView = onDemand(async () => (await import("../rules/rules-view.js")).RulesView);

export function App(): ComponentChildren {
  useEffect(() => {
    const listening = new AbortController();
    for (const listener of [undoByKey, ignoreHeldEnter])
      addEventListener("keydown", listener, { signal: listening.signal });
    return () => listening.abort();
  }, []);
  const asked = dialog.value;
  return (
    <>
      <Header />
      <Notices />
      {view.value === "quick" ? (
        <QuickView />
      ) : view.value === "compare" ? (
        <CompareView />
      ) : view.value === "rules" ? (
        <RulesView />
      ) : (
        <main class="table">
          <MapPane />
          {view.value === "throw" ? <ThrowPanel /> : <ScenePanel />}
        </main>
      )}
      {asked?.kind === "tables" && <TablesDialog />}
      {asked?.kind === "share" && <ShareDialog />}
      {asked?.kind === "options" && <OptionsDialog {...asked} />}
      {asked?.kind === "picture" && <PictureDialog {...asked} />}
      {asked?.kind === "party" && <PartyDialog {...asked} />}
      {asked?.kind === "view" && <asked.show />}
      <DropZone />
    </>
  );
}

function undoByKey(event: KeyboardEvent): void {
  const isTyping =
    event.target instanceof Element && event.target.matches("[type=text], [contenteditable]");
  if (isTyping || view.value === "quick") return;
  if (!(event.ctrlKey || event.metaKey) || event.key.toLowerCase() !== "z") return;
  event.preventDefault();
  if (event.shiftKey) redo();
  else undo();
}

/** A key that is held down would otherwise press its button again and again. */
function ignoreHeldEnter(event: KeyboardEvent): void {
  const isInEditor = event.target instanceof HTMLElement && event.target.isContentEditable;
  if (event.key === "Enter" && event.repeat && !isInEditor) event.preventDefault();
}

function Notices(): ComponentChildren {
  return (
    <section class="notices" aria-label="Messages" aria-live="polite">
      {notices.value.map((notice) => (
        <div
          key={notice.text}
          class={notice.isProblem ? "notice bad" : "notice"}
          role={notice.isProblem ? "alert" : undefined}
        >
          <div>
            <p>{notice.text}</p>
            {notice.details && (
              <ul>
                {notice.details.map((line) => (
                  <li key={line}>{line}</li>
                ))}
              </ul>
            )}
            {notice.actions?.map(({ label, run }) => (
              <button key={label} type="button" onClick={run}>
                {label}
              </button>
            ))}
          </div>
          <IconButton icon="close" label="Dismiss" onClick={() => dismiss(notice)} />
        </div>
      ))}
    </section>
  );
}

/** Files may be dropped anywhere on the page. */
function DropZone(): ComponentChildren {
  const isOver = useSignal(false);
  useEffect(() => {
    const listening = new AbortController();
    const follow = (event: DragEvent): void => {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      isOver.value = event.type === "dragover";
      if (event.type === "drop") takeFiles(event.dataTransfer.files);
    };
    for (const type of ["dragover", "dragleave", "drop"] as const)
      addEventListener(type, follow, { signal: listening.signal });
    return () => listening.abort();
  }, []);
  return (
    isOver.value && (
      <p class="drop-zone">Drop a scene, a map, a picture, a ruleset or a character sheet</p>
    )
  );
}
