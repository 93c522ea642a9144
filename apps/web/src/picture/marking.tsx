import type { Grid, Point } from "@lobber/core";
import { gridLayer } from "@lobber/render/layers";
import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { drawn } from "../map/drawn.js";
import { palette } from "../map/pen.js";
import { IconButton } from "../views/icon.js";
import { boxOf, type Mark, type Size } from "./mark.js";

interface Props {
  readonly blob: Blob;
  readonly size: Size;
  readonly mark: Mark | undefined;
  /** How many cells the mark spans each way. */
  readonly cells: number;
  readonly grid: Grid;
  readonly onMark: (from: Point, to: Point) => void;
}

const MOST_ZOOM = 16;
/** A press that moves fewer pixels than this is a tap. */
const SLIP = 6;

/** A picture on which two corners are dragged between, or tapped in turn. A finger's drag scrolls it. */
export function Marking({ blob, size, mark, cells, grid, onMark }: Props): ComponentChildren {
  const url = useMemo(() => URL.createObjectURL(blob), [blob]);
  useEffect(() => () => URL.revokeObjectURL(url), [url]);
  const frame = useRef<HTMLDivElement>(null);
  const [zoom, setZoom] = useState(1);
  const [corner, setCorner] = useState<Point>();
  const pressed = useRef<PointerEvent>(undefined);
  const lastZoom = useRef(1);
  useLayoutEffect(() => {
    const view = frame.current as HTMLElement;
    const by = zoom / lastZoom.current;
    lastZoom.current = zoom;
    const kept = (start: number, length: number): number => (start + length / 2) * by - length / 2;
    view.scrollTo(kept(view.scrollLeft, view.clientWidth), kept(view.scrollTop, view.clientHeight));
  }, [zoom]);

  const pixelAt = ({ clientX, clientY }: PointerEvent): Point => {
    const drawing = frame.current?.firstElementChild as SVGSVGElement;
    const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(
      drawing.getScreenCTM()?.inverse(),
    );
    return [x, y];
  };
  const drags = (event: PointerEvent): boolean => {
    const start = pressed.current;
    if (!start || Math.hypot(event.x - start.x, event.y - start.y) < SLIP) return false;
    setCorner(undefined);
    onMark(pixelAt(start), pixelAt(event));
    return true;
  };
  const release = (event: PointerEvent): void => {
    if (pressed.current && !drags(event)) {
      if (corner) onMark(corner, pixelAt(event));
      setCorner(corner ? undefined : pixelAt(event));
    }
    pressed.current = undefined;
  };
  const { width, height } = size;
  return (
    <div class="marking">
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: The arrow keys must be able to scroll it. */}
      <div class="frame" ref={frame} tabIndex={0}>
        <svg
          viewBox={`0 0 ${width} ${height}`}
          style={{ width: `calc(min(100%, var(--tall) * ${width / height}) * ${zoom})` }}
          role="img"
          aria-label="The picture, with the marked cell"
          onPointerDown={(event) => {
            event.currentTarget.setPointerCapture(event.pointerId);
            pressed.current = event;
          }}
          onPointerMove={(event) => event.pointerType !== "touch" && drags(event)}
          onPointerUp={release}
        >
          <image href={url} width={width} height={height} />
          {mark && <Lines mark={mark} size={size} grid={grid} />}
          {mark && !grid.isHex && (
            <rect
              x={mark.left}
              y={mark.top}
              width={mark.cellWidth * cells}
              height={mark.cellWidth * cells}
            />
          )}
          {corner && (
            <path class="corner" d={`M${corner[0]} 0V${height}M0 ${corner[1]}H${width}`} />
          )}
        </svg>
      </div>
      <div class="zooms">
        <IconButton
          icon="minus"
          label="Zoom the picture out"
          disabled={zoom === 1}
          onClick={() => setZoom(zoom / 2)}
        />
        <IconButton
          icon="plus"
          label="Zoom the picture in"
          disabled={zoom === MOST_ZOOM}
          onClick={() => setZoom(zoom * 2)}
        />
      </div>
    </div>
  );
}

/** The grid that a mark gives, to be checked against the picture's own. */
function Lines({ mark, size, grid }: { mark: Mark; size: Size; grid: Grid }): ComponentChildren {
  const box = boxOf(mark, size, grid);
  const scale = mark.cellWidth;
  const lines = gridLayer({ scale, palette: palette.value }, grid, box);
  return <g transform={`translate(${-box.x * scale} ${-box.y * scale})`}>{drawn(lines)}</g>;
}
