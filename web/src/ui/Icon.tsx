const ring = (x: number, y: number, r: number) =>
  `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0`;

const SPEAKER = "M4 9.5v5h3.5L12 19V5L7.5 9.5z";

const PATHS = {
  first: "M7 6v12M17 6l-6 6 6 6",
  back: "M15 6l-6 6 6 6",
  next: "M9 6l6 6-6 6",
  last: "M17 6v12M7 6l6 6-6 6",
  flip: "M8 19V5M4.5 8.5 8 5l3.5 3.5M16 5v14M12.5 15.5 16 19l3.5-3.5",
  undo: "M9 5 4 10l5 5M4 10h11a4.5 4.5 0 0 1 0 9h-3",
  flag: "M6 21V4h12l-3 4.5 3 4.5H6",
  equal: "M6 9h12M6 15h12",
  close: "M6 6l12 12M18 6 6 18",
  plus: "M12 5v14M5 12h14",
  more: `${ring(5, 12, 0.9)}${ring(12, 12, 0.9)}${ring(19, 12, 0.9)}`,
  list: "M9 6h11M9 12h11M9 18h11M4.5 6h.1M4.5 12h.1M4.5 18h.1",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
  upload: "M12 16V5M7 9l5-5 5 5M5 20h14",
  print: "M7 9V4h10v5M7 17H4V9h16v8h-3M7 14h10v6H7z",
  send: "M5 12h14M13 6l6 6-6 6",
  raise: "M12 19V5M6 11l6-6 6 6",
  trash: "M4 7h16M9 7V4h6v3M6.5 7l1 13h9l1-13",
  link: "M9.5 14.5l5-5M11 7l1.5-1.5a4.2 4.2 0 0 1 6 6L17 13M13 17l-1.5 1.5a4.2 4.2 0 0 1-6-6L7 11",
  device: "M6 3h12a1 1 0 0 1 1 1v16a1 1 0 0 1-1 1H6a1 1 0 0 1-1-1V4a1 1 0 0 1 1-1zM11 17.5h2",
  people: `${ring(9, 8, 3.5)}M2.5 20a6.5 6 0 0 1 13 0M16 4.7a3.5 3.5 0 0 1 0 6.6M18 14.7a6 6 0 0 1 3.5 5.3`,
  person: `${ring(12, 8, 4)}M4.5 20.5a7.5 6 0 0 1 15 0`,
  bot: "M6 8h12a2 2 0 0 1 2 2v7a2 2 0 0 1-2 2H6a2 2 0 0 1-2-2v-7a2 2 0 0 1 2-2zM12 8V4.5M9 12.5v2M15 12.5v2",
  graph: "M4 4v16h16M8 15l4-6 3 4 5-7",
  search: `${ring(10.5, 10.5, 6.5)}M15.5 15.5 20 20`,
  pencil: "M4 20l1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5",
  move: "M12 3v18M3 12h18M9 6l3-3 3 3M9 18l3 3 3-3M6 9l-3 3 3 3M18 9l3 3-3 3",
  eraser: "M8 20l-5-5L14 4l7 7-9 9zM8.5 9.5l7 7M12 20h8",
  shuffle: "M3 7h4l9 10h5M3 17h4l9-10h5M18 4l3 3-3 3M18 14l3 3-3 3",
  bell: "M5 17h14l-1.5-2.5V10a5.5 5.5 0 0 0-11 0v4.5zM10 20h4",
  again: "M19.5 14A7.7 7.7 0 1 1 18 7l2 2.5M20 4v5.5h-5.5",
  sound: `${SPEAKER}M15.5 9.5a4 4 0 0 1 0 5M18 6.5a8 8 0 0 1 0 11`,
  mute: `${SPEAKER}M16 9.5l5 5M21 9.5l-5 5`,
  globe: `${ring(12, 12, 9)}M3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18`,
  moon: "M20 14.5A8.3 8.3 0 1 1 9.5 4 7 7 0 0 0 20 14.5z",
  sun: `${ring(12, 12, 4)}M12 2.5v2M12 19.5v2M2.5 12h2M19.5 12h2M5.3 5.3l1.4 1.4M17.3 17.3l1.4 1.4M5.3 18.7l1.4-1.4M17.3 6.7l1.4-1.4`,
};

export type IconName = keyof typeof PATHS;

export function Icon({ name }: { name: IconName }) {
  return (
    <svg class="icon" data-icon={name} viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

interface ButtonProps {
  icon: IconName;
  label: string;
  onClick?: () => void;
  disabled?: boolean;
  type?: "submit";
}

export function IconButton({ icon, label, type, ...rest }: ButtonProps) {
  return (
    <button type={type ?? "button"} class="plain" aria-label={label} title={label} {...rest}>
      <Icon name={icon} />
    </button>
  );
}

export function Button({ icon, label, type, ...rest }: ButtonProps & { class?: string }) {
  return (
    <button type={type ?? "button"} {...rest}>
      <Icon name={icon} />
      {label}
    </button>
  );
}
