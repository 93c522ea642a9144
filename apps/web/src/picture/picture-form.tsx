import type { ComponentChildren } from "preact";
import { table, update } from "../state/document.js";
import { attempt } from "../state/screen.js";
import { takePicture } from "./take-picture.js";

export function PictureForm(): ComponentChildren {
  const { picture, name } = table.value;
  const take = (input: HTMLInputElement): void => {
    const [file] = input.files ?? [];
    if (file) attempt(() => takePicture(file, file.name));
    // The same file may be chosen again.
    input.value = "";
  };
  return (
    <>
      <h3>Picture</h3>
      <div class="row wraps">
        <label class="file-button">
          {picture ? "Choose another" : "Choose a picture"}
          <input
            class="unseen"
            type="file"
            accept="image/png, image/jpeg, image/webp"
            onChange={({ currentTarget }) => take(currentTarget)}
          />
        </label>
        {picture && (
          <>
            <button type="button" onClick={() => attempt(() => takePicture(picture.blob, name))}>
              Line up
            </button>
            <button type="button" onClick={() => update({ picture: undefined })}>
              Remove the picture
            </button>
          </>
        )}
      </div>
    </>
  );
}
