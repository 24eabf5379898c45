import type { Finding } from "./types";
import { MARKS } from "./words";

export const Mark = ({ finding }: { finding: Finding }) => (
  <span class={`verdict ${finding}`} aria-hidden="true">
    {MARKS[finding]}
  </span>
);
