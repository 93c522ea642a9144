import type { ComponentChildren } from "preact";
import { takeFiles } from "../keep/take-files.js";

/** Makes the label around it open files. It is emptied each time, so that one can be chosen again. */
export function FileInput(): ComponentChildren {
  return (
    <input
      class="unseen"
      type="file"
      multiple
      onChange={({ currentTarget }) => {
        takeFiles(currentTarget.files);
        currentTarget.value = "";
      }}
    />
  );
}
