import type { Point } from "@lobber/core";
import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { IconButton } from "../views/icon.js";
import type { Mark, Size } from "./mark.js";

interface Props {
  readonly blob: Blob;
  readonly size: Size;
  readonly mark: Mark | undefined;
  /** How many cells the mark spans each way. */
  readonly cells: number;
  /** Hexes do not lie on the mark's lines. */
  readonly showsGrid: boolean;
  readonly onMark: (from: Point, to: Point) => void;
}

const MOST_ZOOM = 16;
/** A press that moves fewer pixels than this is a tap. */
const SLIP = 6;

/** A picture on which two corners are dragged between, or tapped in turn. A finger's drag scrolls it. */
export function Marking({ blob, size, mark, cells, showsGrid, onMark }: Props): ComponentChildren {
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
          {mark && showsGrid && <path class="lines" d={linesOf(mark, size)} />}
          {mark && (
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

function linesOf({ left, top, cellWidth: side }: Mark, { width, height }: Size): string {
  const places = (through: number, length: number): number[] =>
    Array.from({ length: Math.ceil(length / side) + 1 }, (_, i) => (through % side) + i * side);
  return [
    ...places(left, width).map((x) => `M${x} 0V${height}`),
    ...places(top, height).map((y) => `M0 ${y}H${width}`),
  ].join("");
}
