import type { ComponentChildren } from "preact";

const PATHS = {
  undo: "M8 5 4 9l4 4M4 9h10a5 5 0 0 1 0 10h-3",
  redo: "m16 5 4 4-4 4m4-4H10a5 5 0 0 0 0 10h3",
  open: "M3 7a2 2 0 0 1 2-2h4l2 3h8a2 2 0 0 1 2 2v7a2 2 0 0 1-2 2H5a2 2 0 0 1-2-2z",
  share: "M12 15V4M8 8l4-4 4 4M5 13v5a2 2 0 0 0 2 2h10a2 2 0 0 0 2-2v-5",
  options:
    "M4 7h9m4 0h3M4 17h3m4 0h9M13 7a2 2 0 1 0 4 0 2 2 0 0 0-4 0M7 17a2 2 0 1 0 4 0 2 2 0 0 0-4 0",
  close: "m6 6 12 12M18 6 6 18",
  rename: "M4 20l1-4L16 5l3 3L8 19zM14 7l3 3",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  delete: "M5 7h14M10 7V4h4v3M7 7l1 13h8l1-13",
  earlier: "m14 6-6 6 6 6",
  later: "m10 6 6 6-6 6",
  plus: "M12 6v12M6 12h12",
  minus: "M6 12h12",
  fit: "M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5",
  select: "m6 4 12 8-5.5 1.5L10 19z",
  figure: "M9 8a3 3 0 1 0 6 0 3 3 0 0 0-6 0M6 20a6 6 0 0 1 12 0",
  wall: "M3 6h18v12H3zm0 6h18M9 6v6m6 0v6",
  door: "M7 20V4h10v16M4 20h16m-6-8v.5",
  window: "M5 4h14v16H5zm7 0v16m-7-8h14",
  low: "M5.5 13h4a2.5 2.5 0 0 1 0 5h-4a2.5 2.5 0 0 1 0-5m9 0h4a2.5 2.5 0 0 1 0 5h-4a2.5 2.5 0 0 1 0-5M10 8h4a2.5 2.5 0 0 1 0 5h-4a2.5 2.5 0 0 1 0-5",
  solid: "M5 5h14v14H5zm0 7 7-7M5 19 19 5m-7 14 7-7",
  clutter: "M4 12h8v8H4zm11 2h5v6h-5zM9 4l6 1-1 5-6-1z",
  raise: "M3 19h5V9h8v10h5M12 6V2m-2 2 2-2 2 2",
  sink: "M3 10h5v10h8V10h5M12 3v6m-2-2 2 2 2-2",
  erase: "m4 15 9-10 7 6-7 8H8zm4-4.5 7.5 6M13 19h7",
} as const;

export function Icon({ name }: { name: keyof typeof PATHS }): ComponentChildren {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

interface Props {
  readonly icon: keyof typeof PATHS;
  readonly label: string;
  /** Shows the label too, where there is room. */
  readonly isNamed?: boolean;
  readonly disabled?: boolean;
  readonly onClick: (event: MouseEvent) => void;
}

export function IconButton({ icon, label, isNamed, ...rest }: Props): ComponentChildren {
  return (
    <button type="button" class="icon-button" aria-label={label} title={label} {...rest}>
      <Icon name={icon} />
      {isNamed && <span>{label}</span>}
    </button>
  );
}
