import { plain, writeScene } from "@lobber/core/internal";
import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { download } from "../keep/download.js";
import { textOf } from "../keep/format.js";
import { linkTo } from "../keep/link.js";
import { showing } from "../state/screen.js";
import { result, scene, table } from "../state/store.js";
import { Dialog } from "./controls.js";

/** Beyond this many characters, chat programs tend to cut a link short. */
const LONG_LINK = 4000;

export function ShareDialog(): ComponentChildren {
  const link = useSignal("");
  const copying = useSignal("");
  const field = useRef<HTMLInputElement>(null);
  const { ruleset, picture } = table.value;
  const last = showing.value === "result" ? table.value.last : undefined;
  useEffect(() => {
    const text = textOf({ table: { ...table.value, scene: scene.value, last } });
    void linkTo(text, location.origin + location.pathname).then((made) => {
      link.value = made;
    });
  }, [last]);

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
    download("scene.yaml", writeScene(plain({ ...scene.value, ruleset })), "application/yaml");
  const saveResult = (): void =>
    download("result.json", `${JSON.stringify(result.value, null, 2)}\n`, "application/json");

  return (
    <Dialog title="Share">
      <h3>Link</h3>
      <p class="aside">
        {last
          ? "Whoever opens it sees this same throw."
          : "Whoever opens it sees this scene, aimed as it is now."}
        {picture && " The map's picture does not go with it."}
        {link.value.length > LONG_LINK &&
          " It is long, and may be cut short on the way: a file is safer."}
      </p>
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
        <button type="button" class="choice" onClick={saveScene}>
          <b>Scene</b>
          <small>
            The game as it stands, for <code>lobber throw</code> or to open here again.
          </small>
        </button>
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
