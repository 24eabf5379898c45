/** Making a group's players from names that are typed, pasted or in a file. */
import { useMemo, useState } from "preact/hooks";
import { t } from "../i18n/messages";
import { useCreation } from "../net/useCreation";
import { ChooseFile, useIncoming } from "../ui/files";
import { Check, directionOf, Select, useTask } from "../ui/forms";
import { Fault } from "../ui/messages";
import { explain } from "../ui/words";
import { showCards } from "./Cards";
import type { Codes } from "./types";
import { type Column, type Layout, type Preview, usePreview } from "./usePreview";

/** The server's limit, which spares sending a film that was dropped by mistake. */
const MOST_BYTES = 512 << 10;

const encodings = () =>
  [
    ["", t("host-encoding-automatic")],
    ["windows-1252", t("host-encoding-western")],
    ["macintosh", t("host-encoding-mac")],
    ["windows-1250", t("host-encoding-central")],
    ["windows-1257", t("host-encoding-baltic")],
    ["windows-1251", t("host-encoding-cyrillic")],
    ["windows-1253", t("host-encoding-greek")],
    ["windows-1254", t("host-encoding-turkish")],
    ["windows-1255", t("host-encoding-hebrew")],
    ["windows-1256", t("host-encoding-arabic")],
    ["gb18030", t("host-encoding-simplified")],
    ["big5", t("host-encoding-traditional")],
    ["shift_jis", t("host-encoding-japanese")],
    ["euc-kr", t("host-encoding-korean")],
  ] as const;

interface ColumnsProps {
  columns: Column[];
  chosen: number[];
  onChange: (chosen: number[]) => void;
}

function Columns({ columns, chosen, onChange }: ColumnsProps) {
  const toggle = (number: number) =>
    onChange(chosen.includes(number) ? chosen.filter((n) => n !== number) : [...chosen, number]);
  return (
    <fieldset class="columns">
      <legend>{t("host-list-columns")}</legend>
      <div>
        {columns.map(({ number, heading, samples }) => (
          <label key={number} class="check">
            <input
              type="checkbox"
              checked={chosen.includes(number)}
              onChange={() => toggle(number)}
            />
            <span class="what">
              <bdi>{heading ?? t("host-list-column", { number })}</bdi>
              <span class="muted small">{samples.join(", ")}</span>
            </span>
            {chosen.length > 1 && chosen.includes(number) && (
              <span class="tag urgent">{chosen.indexOf(number) + 1}</span>
            )}
          </label>
        ))}
      </div>
    </fieldset>
  );
}

/** A name that is taken starts without a tick, so that a list which has grown can be given again. */
function Names({ group, preview, ready }: { group: string; preview: Preview; ready: boolean }) {
  const [ticks, setTicks] = useState<Record<string, boolean>>({});
  const { busy, error, run } = useTask();
  const create = useCreation();
  const rows = preview.names.map(({ name, line, taken }) => {
    const key = `${line} ${name}`;
    return { key, name, taken, ticked: ticks[key] ?? !taken };
  });
  const wanted = rows.filter(({ ticked }) => ticked);
  const enrol = () => {
    const names = wanted.map(({ name }) => name);
    const number = wanted.some(({ taken }) => taken);
    return showCards(
      create<Codes>(`/groups/${group}/enrol`, { names, number }),
      `/groups/${group}`,
    );
  };
  return (
    <>
      {rows.some(({ taken }) => taken) && <p class="note">{t("host-list-taken-text")}</p>}
      {preview.problem && <p>{t("host-list-partly")}</p>}
      <ul class="name-list" aria-label={t("host-list-names")}>
        {rows.map(({ key, name, taken, ticked }) => (
          <li key={key}>
            <label class="check">
              <input
                type="checkbox"
                checked={ticked}
                onChange={() => setTicks({ ...ticks, [key]: !ticked })}
              />
              <bdi>{name}</bdi>
              {taken && <span class="tag">{t("host-list-taken")}</span>}
            </label>
          </li>
        ))}
      </ul>
      <Fault>{error}</Fault>
      <button
        class="primary large"
        disabled={busy || !ready || wanted.length === 0}
        onClick={() => run(enrol)}
      >
        {t("host-list-add", { count: wanted.length })}
      </button>
    </>
  );
}

export function ClassList({ group }: { group: string }) {
  const [text, setText] = useState("");
  const [file, setFile] = useState<File | null>(null);
  const [layout, setLayout] = useState<Layout>({});
  const tooLarge = !!file && file.size > MOST_BYTES;
  const list = useMemo(() => file ?? (text.trim() ? new Blob([text]) : null), [file, text]);
  const { preview, fresh, error } = usePreview(tooLarge ? null : list, layout);
  const change = (part: Layout) => setLayout({ ...layout, ...part });
  const take = (given: File | string) => {
    if (typeof given === "string") setText(given);
    setFile(typeof given === "string" ? null : given);
    setLayout({});
  };
  useIncoming(take);
  const columns = preview?.columns ?? [];
  const chosen = layout.columns ?? preview?.chosen ?? [];
  const undecided = columns.length > 1 && chosen.length === 0;
  const typed = (value: string) => (columns.length > 1 && value ? setText(value) : take(value));
  return (
    <div class="halves">
      <section class="card stack">
        <h2>{t("host-list")}</h2>
        {file ? (
          <>
            <div class="row spread">
              <bdi class="what">{file.name}</bdi>
              <button onClick={() => take(text)}>{t("host-list-remove-file")}</button>
            </div>
            <Select<string>
              label={t("host-list-encoding")}
              value={layout.encoding ?? ""}
              options={encodings()}
              onChange={(encoding) => change({ encoding })}
            />
          </>
        ) : (
          <>
            <label class="field">
              <span>{t("host-list-type")}</span>
              <textarea
                dir={directionOf(text)}
                rows={7}
                wrap="off"
                spellcheck={false}
                value={text}
                onInput={(event) => typed(event.currentTarget.value)}
              />
            </label>
            <ChooseFile label={t("host-list-choose-file")} onFile={take} />
          </>
        )}
        {columns.length > 1 && (
          <>
            <Columns
              columns={columns}
              chosen={chosen}
              onChange={(columns) => change({ columns })}
            />
            {(layout.skipHeader || columns.every(({ heading }) => heading === null)) && (
              <Check
                label={t("host-list-headings")}
                value={!!layout.skipHeader}
                onChange={(on) => change({ skipHeader: on })}
              />
            )}
          </>
        )}
      </section>
      <section class="card stack" aria-busy={!!list && !tooLarge && !fresh}>
        <h2>{t("host-list-new-players")}</h2>
        {!list && <p class="muted">{t("host-list-empty")}</p>}
        {tooLarge && <Fault>{t("host-list-too-large")}</Fault>}
        {list && !tooLarge && !preview && !error && <p class="muted">{t("host-list-reading")}</p>}
        <Fault>{error}</Fault>
        {error && <button onClick={() => change({})}>{t("try-again")}</button>}
        {undecided && <p class="note">{t("host-list-undecided")}</p>}
        {preview && !undecided && (
          <>
            <Fault>
              {preview.problem ? explain(preview.problem, preview.problem_reason) : undefined}
            </Fault>
            {preview.warnings.map((warning, index) => (
              <p key={warning} class="note">
                {explain(warning, preview.warning_reasons[index])}
              </p>
            ))}
            {preview.names.length > 0 && <Names group={group} preview={preview} ready={fresh} />}
          </>
        )}
      </section>
    </div>
  );
}
