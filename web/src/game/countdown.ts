import { useEffect, useState } from "preact/hooks";
import { serverNow } from "../net/socket";

/** The whole seconds until `time`, by the server's clock unless another is given. */
export function useSecondsUntil(time: number, now = serverNow): number {
  const left = Math.max(0, time - now());
  const [, tick] = useState({});
  useEffect(() => {
    if (left === 0) return;
    const timer = setTimeout(() => tick({}), (left % 1000) + 5);
    return () => clearTimeout(timer);
  });
  return Math.ceil(left / 1000);
}

/** Such as "0:25" or "1:30:00". */
export function timeText(seconds: number): string {
  const two = (number: number) => String(Math.floor(number) % 60).padStart(2, "0");
  const hours = Math.floor(seconds / 3600);
  return `${hours ? `${hours}:${two(seconds / 60)}` : Math.floor(seconds / 60)}:${two(seconds)}`;
}
