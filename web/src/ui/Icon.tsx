const RING = "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18z";

/** Strokes on a 24-unit square. */
const PATHS = {
  alert: "M12 4 2.5 20h19zM12 10v4.5M12 17.2v.1",
  arrowDown: "M12 5v14m-5.5-5.5L12 19l5.5-5.5",
  arrowUp: "M12 19V5m-5.5 5.5L12 5l5.5 5.5",
  backspace: "M9 5h12v14H9l-6-7zM12 9.5l5 5M17 9.5l-5 5",
  book: "M12 6.5C10 5 7 4.5 3 5v13.5c4-.5 7 0 9 1.5 2-1.5 5-2 9-1.5V5c-4-.5-7 0-9 1.5V20",
  check: "m5 12.5 4.5 4.5L19 7.5",
  clock: `${RING}M12 7.5V12l3 2`,
  close: "m6 6 12 12M18 6 6 18",
  copy: "M9 9h11v11H9zM15 5.5V4H4v11h1.5",
  down: "m6 9 6 6 6-6",
  download: "M12 4v11m-4.5-4.5L12 15l4.5-4.5M4 16v4h16v-4",
  eye: "M2.5 12S6 5.5 12 5.5s9.5 6.5 9.5 6.5-3.5 6.5-9.5 6.5S2.5 12 2.5 12zM12 9.5a2.5 2.5 0 1 0 0 5 2.5 2.5 0 0 0 0-5z",
  file: "M6 3h8l5 5v13H6zM14 3v5h5",
  flag: "M5 21V4h13l-2.5 4.5L18 13H5",
  grid: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z",
  hint: "M9 17c0-3-3-3.5-3-8a6 6 0 0 1 12 0c0 4.5-3 5-3 8zM10 20.5h4",
  info: `${RING}M12 11v5.5M12 7.7v.1`,
  keyboard: "M2.5 6h19v12h-19zM6.5 10h.1M10.2 10h.1M13.8 10h.1M17.5 10h.1M8 14.3h8",
  left: "m15 6-6 6 6 6",
  link: "m9.5 14.5 5-5M11 7l1.5-1.5a4.2 4.2 0 0 1 6 6L17 13M13 17l-1.5 1.5a4.2 4.2 0 0 1-6-6L7 11",
  lock: "M5.5 11h13v9h-13zM8.5 11V7.5a3.5 3.5 0 0 1 7 0V11",
  minus: "M5 12h14",
  more: "M5 11.5v1M12 11.5v1M19 11.5v1",
  move: "M12 3v18M3 12h18M9.5 5.5 12 3l2.5 2.5M9.5 18.5 12 21l2.5-2.5M5.5 9.5 3 12l2.5 2.5M18.5 9.5 21 12l-2.5 2.5",
  pause: "M8.5 5v14M15.5 5v14",
  pencil: "m4 20 1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5",
  person: "M12 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8zM4.5 20.5c1-7 14-7 15 0",
  play: "M7 4.5v15L19 12z",
  plus: "M12 5v14M5 12h14",
  print: "M7 8V3.5h10V8M7 17H3.5V8h17v9H17M7 13.5h10v7H7z",
  redo: "m15 5 5 5-5 5M20 10H9a5 5 0 0 0 0 10h3",
  reset: "M4 4v5h5M4.5 9A8 8 0 1 1 4 13",
  right: "m9 6 6 6-6 6",
  search: "M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13zM15.2 15.2 20 20",
  share: "M12 15V3.5M8 7.5l4-4 4 4M8 11H5v9.5h14V11h-3",
  star: "m12 3 2.8 5.8 6.2.9-4.5 4.4 1.1 6.3-5.6-3-5.6 3 1.1-6.3L3 9.7l6.2-.9z",
  trash: "M4 7h16M9.5 7V4h5v3M6 7l1 13h10l1-13",
  undo: "m9 5-5 5 5 5M4 10h11a5 5 0 0 1 0 10h-3",
  up: "m6 15 6-6 6 6",
  upload: "M12 15V4M7.5 8.5 12 4l4.5 4.5M4 16v4h16v-4",
};

export type IconName = keyof typeof PATHS;

/** A decoration: the control that holds it carries the name. */
export function Icon({ name, size }: { name: IconName; size?: number }) {
  return <PathIcon path={PATHS[name]} size={size} />;
}

/** The same, from strokes of the caller's own. */
export function PathIcon({ path, size = 18 }: { path: string; size?: number }) {
  return (
    <svg
      aria-hidden="true"
      viewBox="0 0 24 24"
      width={size}
      height={size}
      fill="none"
      stroke="currentColor"
      strokeWidth="1.8"
      strokeLinecap="round"
      strokeLinejoin="round"
      style={{ flex: "none" }}
    >
      <path d={path} />
    </svg>
  );
}
