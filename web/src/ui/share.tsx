/** Links for other devices, to copy or to scan. */
import { useMemo } from "preact/hooks";
import { encode } from "uqr";
import { rich, t } from "../i18n/messages";
import { CopyField } from "./files";

export function QrCode({ text }: { text: string }) {
  const { size, data } = useMemo(() => encode(text, { border: 3, ecc: "M" }), [text]);
  const modules = data.flatMap((row, y) => row.map((on, x) => (on ? `M${x} ${y}h1v1h-1z` : "")));
  return (
    <svg class="qr" viewBox={`0 0 ${size} ${size}`} role="img" aria-label={t("share-qr-code")}>
      <path d={modules.join("")} />
    </svg>
  );
}

const isLoopback = (host: string) => /^(localhost|127\..*|\[::1\])$/.test(host);

export const isLocalOnly = (url: string) => isLoopback(new URL(url).hostname);

/** The address that reached the server will work for others too, unless it is this machine's own.
 * Then `url` stays as the server gave it. */
export const forOthers = (url: string) =>
  isLoopback(location.hostname) ? url : location.origin + url.replace(/^\w+:\/\/[^/]*/, "");

export function Share({ label, url }: { label: string; url: string }) {
  const link = forOthers(url);
  return (
    <>
      <QrCode text={link} />
      <CopyField label={label} value={link} />
      {isLocalOnly(link) && (
        <p class="muted small">
          {rich("share-local-only", {
            option: <code>--listen 0.0.0.0:{location.port || 80}</code>,
          })}
        </p>
      )}
    </>
  );
}
