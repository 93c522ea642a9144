import type { ComponentChildren } from "preact";
import { takeFiles } from "../keep/take-files.js";

/** A button that opens files. It is emptied each time, so that one can be chosen again. */
export function FileChoice({ children }: { children: ComponentChildren }): ComponentChildren {
  return (
    <label class="choice">
      {children}
      <input
        class="unseen"
        type="file"
        multiple
        onChange={({ currentTarget }) => {
          takeFiles(currentTarget.files);
          currentTarget.value = "";
        }}
      />
    </label>
  );
}
