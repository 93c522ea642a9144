import { type Grid, type Point, z } from "@lobber/core";
import { validate } from "@lobber/core/files";
import { gridOf } from "@lobber/core/geometry";
import { fieldsOf } from "@lobber/core/plugins";
import type { ComponentChildren } from "preact";
import { useMemo, useState } from "preact/hooks";
import { SchemaForm } from "../forms/schema-form.js";
import { stopsAtBadField } from "../forms/typing.js";
import { newId } from "../game/table.js";
import { storePicture } from "../keep/pictures.js";
import { fitMap } from "../map/camera.js";
import { table, update } from "../state/document.js";
import { attempt, dialog, toolName, view } from "../state/screen.js";
import { edit, layout } from "../state/store.js";
import { open, tableFor } from "../state/tables.js";
import { Dialog, Pick } from "../views/controls.js";
import { boxOf, type Mark, markBetween, markOf, type Size } from "./mark.js";
import { Marking } from "./marking.js";

/** A smaller cell is a slip of the hand, and would make a map of thousands of cells. */
const LEAST_WIDTH = 4;

const numbers = z.object({
  cellsMarked: z
    .int()
    .min(1)
    .max(200)
    .default(1)
    .describe("Along one side, or from hex to hex. More are more exact"),
  cellWidth: z.number().min(LEAST_WIDTH).optional().describe("In pixels"),
  left: z.number().default(0).describe("From the picture's left edge to the mark, in pixels"),
  top: z.number().default(0).describe("From its top edge to the mark, in pixels"),
});

const GRIDS = [
  ["square", "Squares"],
  ["hex-flat", "Hexes with flat tops"],
  ["hex-pointy", "Hexes with pointed tops"],
] as const;

interface Props {
  readonly blob: Blob;
  readonly name: string;
  readonly size: Size;
}

export function PictureDialog({ blob, name, size }: Props): ComponentChildren {
  const present = layout.value.board.grid;
  const usual = present.isHex ? present.kind : "square";
  const [kind, setKind] = useState(usual);
  const grid = gridOf(kind);
  const { picture } = table.value;
  const placed = picture?.blob === blob ? picture : undefined;
  // One id for each picture, so that a double tap does not make two tables.
  const fresh = useMemo(newId, [blob]);
  const id = placed?.id ?? fresh;
  const [given, setGiven] = useState<z.input<typeof numbers>>(
    placed ? markOf(placed, size, grid) : {},
  );
  const [isEager, setIsEager] = useState(false);
  const [corners, setCorners] = useState<readonly [Point, Point]>();
  const { cellsMarked = 1, cellWidth, left = 0, top = 0 } = given;
  const mark = cellWidth === undefined ? undefined : { cellWidth, left, top };

  const markOut = (from: Point, to: Point): void => {
    const made = markBetween(from, to, cellsMarked, grid);
    if (made.cellWidth < LEAST_WIDTH) return;
    setCorners([from, to]);
    setGiven({ ...given, ...made });
  };
  const set = ([key = ""]: readonly string[], value: unknown): void => {
    const next = validate(numbers, { ...given, [key]: value }).value;
    const isRecounted = key === "cellsMarked" && corners !== undefined;
    if (key !== "cellsMarked") setCorners(undefined);
    setGiven(
      validate(numbers, {
        ...next,
        ...(isRecounted && markBetween(...corners, next.cellsMarked, grid)),
      }).value,
    );
  };
  const using = (work: (mark: Mark) => unknown) => (): void => {
    if (stopsAtBadField()) return;
    if (mark) attempt(() => work(mark));
    else setIsEager(true);
  };
  const asNewTable = using(async (marked) => {
    const next = { id, blob, ...boxOf(marked, size, grid) };
    open(
      await tableFor(name.replace(/\.\w+$/, ""), grid.isHex ? { grid: kind } : {}, {
        picture: next,
      }),
    );
    view.value = "scene";
    toolName.value = "wall";
  });
  const underThisTable = using(async (marked) => {
    const next = { id, blob, ...boxOf(marked, size, grid, placed) };
    await storePicture(next);
    if (kind !== usual) edit({ type: "grid", kind }, { kind: id });
    update({ picture: next }, id);
    dialog.value = undefined;
    fitMap();
  });

  return (
    <Dialog title="Line up the picture">
      <Pick
        label="Its grid"
        value={kind}
        choices={GRIDS}
        onChange={(next) => setKind(next as Grid["kind"])}
      />
      <p class="aside">
        {grid.isHex
          ? "Drag from the middle of a hex to the middle of the next, or tap each."
          : "Mark one cell: drag from a corner to the opposite one, or tap each."}{" "}
        The lines that appear should lie on the picture's own.
      </p>
      <Marking
        blob={blob}
        size={size}
        mark={mark}
        cells={cellsMarked}
        grid={grid}
        onMark={markOut}
      />
      <div class="row wraps">
        {!placed && (
          <button type="button" class="primary" onClick={asNewTable}>
            Start a table with it
          </button>
        )}
        <button type="button" class={placed && "primary"} onClick={underThisTable}>
          {placed ? "Line it up" : "Put it under this table"}
        </button>
        <p class="aside" role="status">
          {cellWidth &&
            `${cellsIn(size.width, (cellWidth * grid.centreOf(2, 0)[0]) / 2)} by ${cellsIn(size.height, (cellWidth * grid.centreOf(0, 2)[1]) / 2)} cells`}
        </p>
      </div>
      {isEager && !mark && (
        <p class="problem" role="alert">
          Mark a cell first, or type its width.
        </p>
      )}
      <SchemaForm fields={fieldsOf(numbers)} value={given} onChange={set} />
    </Dialog>
  );
}

const cellsIn = (pixels: number, side: number): number => Math.round((pixels / side) * 10) / 10;
