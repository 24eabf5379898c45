/** Text into and out of the page: files, dropping and the clipboard. */
import { useEffect, useRef } from "preact/hooks";
import { t } from "../i18n/messages";
import { Button } from "./Icon";
import { report, toast } from "./messages";
import { useLatest } from "./store";

/** Well over what one request can carry, in any encoding. */
const MOST_BYTES = 1 << 20;

/** Reads UTF-8, UTF-16 with a byte order mark, or else Windows-1252. */
function decode(bytes: Uint8Array, cut: boolean): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return new TextDecoder("utf-16le").decode(bytes);
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return new TextDecoder("utf-16be").decode(bytes);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes, { stream: cut });
  } catch {
    return new TextDecoder("windows-1252").decode(bytes);
  }
}

/** A file's text or, if it is long, the start of it. */
async function readText(file: File): Promise<string> {
  const bytes = new Uint8Array(await file.slice(0, MOST_BYTES).arrayBuffer());
  const text = decode(bytes, file.size > MOST_BYTES);
  if (!text.trim()) throw new Error(t("file-empty", { name: file.name }));
  if (text.includes("\0")) throw new Error(t("file-not-text", { name: file.name }));
  return text;
}

export function download(name: string, content: string | Blob) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** Copies a field's text. Plain http has no `navigator.clipboard`, but has the older command. */
export function copy(field: HTMLInputElement | HTMLTextAreaElement | null) {
  field?.focus();
  field?.select();
  // eslint-disable-next-line @typescript-eslint/no-deprecated
  toast(document.execCommand("copy") ? t("copied") : t("copy-by-hand"));
}

export function CopyField({ label, value }: { label: string; value: string }) {
  const field = useRef<HTMLInputElement>(null);
  return (
    <div class="row">
      <input ref={field} readOnly dir="ltr" aria-label={label} value={value} />
      <Button icon="copy" label={t("copy")} onClick={() => copy(field.current)} />
    </div>
  );
}

interface OpenFileProps {
  label: string;
  onText: (text: string) => void;
  onFault?: (fault: unknown) => void;
}

export function OpenFile({ label, onText, onFault = report }: OpenFileProps) {
  return <ChooseFile label={label} onFile={(file) => void readText(file).then(onText, onFault)} />;
}

export function ChooseFile({ label, onFile }: { label: string; onFile: (file: File) => void }) {
  const input = useRef<HTMLInputElement>(null);
  const chosen = ({ currentTarget }: { currentTarget: HTMLInputElement }) => {
    const file = currentTarget.files?.[0];
    if (file) onFile(file);
    currentTarget.value = "";
  };
  return (
    <>
      <Button icon="upload" label={label} onClick={() => input.current?.click()} />
      <input ref={input} type="file" hidden onChange={chosen} />
    </>
  );
}

/** Takes a file or text that is dropped or pasted anywhere but in a field. */
export function useIncoming(onGiven: (given: File | string) => void) {
  const latest = useLatest(onGiven);
  useEffect(() => {
    const take = (event: Event, data: DataTransfer | null) => {
      const file = data?.files[0];
      const text = data?.getData("text/plain").trim();
      const inField = event.target instanceof Element && event.target.closest("input, textarea");
      if (inField && !file) return;
      event.preventDefault();
      if (file) latest.current(file);
      else if (text) latest.current(text);
    };
    const listening = new AbortController();
    const { signal } = listening;
    addEventListener("dragover", (event) => event.preventDefault(), { signal });
    addEventListener("drop", (event) => take(event, event.dataTransfer), { signal });
    document.addEventListener("paste", (event) => take(event, event.clipboardData), { signal });
    return () => listening.abort();
  }, [latest]);
}

/** The same, with a file read as text. */
export function useIncomingText(onText: (text: string) => void) {
  const latest = useLatest(onText);
  useIncoming((given) => {
    if (typeof given === "string") onText(given);
    else readText(given).then((text) => latest.current(text), report);
  });
}
