/** The two ways to a new study of exercises: the first set, and a file of puzzles. */
import { useState } from "preact/hooks";
import { t } from "../i18n/messages";
import { useCreation } from "../net/useCreation";
import { readStudies, useUpload } from "../studies/api";
import type { GrownStudy } from "../studies/types";
import { ChooseFile } from "../ui/files";
import { Field, Select, useTask } from "../ui/forms";
import { Fault } from "../ui/messages";
import firstSet from "./first-set.pgn";

/** What the server takes of a file. Lichess's own has millions of puzzles. */
const MOST_BYTES = 2 << 20;

/** Lichess's names for the themes that a class meets first. */
const THEMES = [
  ["mateIn1", "mate-in-one"],
  ["mateIn2", "mate-in-two"],
  ["fork", "fork"],
  ["pin", "pin"],
  ["skewer", "skewer"],
  ["hangingPiece", "hanging-piece"],
  ["discoveredAttack", "discovered-attack"],
  ["endgame", "endgame"],
] as const;

/** A study, with what its import left out if it has just been made. */
export type Chosen = Pick<GrownStudy, "id"> & Partial<Pick<GrownStudy, "skipped" | "warnings">>;

interface Props {
  onStudy: (study: Chosen) => void;
}

const FIRST_SET_SIZE = firstSet.match(/^\[FEN /gm)?.length;

export function FirstSet({ onStudy }: Props) {
  const { busy, error, run } = useTask();
  const create = useCreation();
  const make = async () => {
    const name = t("homework-first-set");
    // A teacher comes back for more of the set, week after week.
    const made = (await readStudies()).find(
      (one) => one.can_edit && one.name === name && one.size === FIRST_SET_SIZE,
    );
    onStudy(made ?? (await create<GrownStudy>("/studies", { name, pgn: firstSet })));
  };
  return (
    <>
      <p>{t("homework-first-set-about")}</p>
      <Fault>{error}</Fault>
      <button class="primary" disabled={busy} onClick={() => run(make)}>
        {t("homework-make-study")}
      </button>
    </>
  );
}

export function PuzzleFile({ onStudy }: Props) {
  const [file, setFile] = useState<File>();
  const [filters, setFilters] = useState({
    themes: "",
    min_rating: "",
    max_rating: "",
    count: "20",
    offset: "",
  });
  const { busy, error, submit } = useTask();
  const upload = useUpload();

  const make = async () => {
    if (!file) return;
    const theme = THEMES.find(([name]) => name === filters.themes)?.[1];
    const name = t(theme ? `homework-theme-${theme}` : "homework-puzzles");
    const members = { ...filters, name, truncated: file.size > MOST_BYTES };
    onStudy(await upload("/puzzle-imports", file, members, MOST_BYTES));
  };
  const field = (name: keyof typeof filters) => ({
    value: filters[name],
    onChange: (value: string) => setFilters({ ...filters, [name]: value }),
  });
  return (
    <form class="stack" onSubmit={submit(make)}>
      <p>{t("homework-file-about")}</p>
      <div class="row wrap">
        <ChooseFile label={t("homework-choose-file")} onFile={setFile} />
        <bdi>{file?.name}</bdi>
      </div>
      <div class="row wrap end">
        <Select
          label={t("homework-theme")}
          options={[
            ["", t("homework-any-theme")],
            ...THEMES.map(([name, id]) => [name, t(`homework-theme-${id}`)] as const),
          ]}
          {...field("themes")}
        />
        <Field type="number" min={1} max={500} label={t("homework-how-many")} {...field("count")} />
        <Field type="number" min={0} label={t("homework-offset")} {...field("offset")} />
      </div>
      <div class="row end">
        <Field type="number" min={0} label={t("homework-lowest-rating")} {...field("min_rating")} />
        <Field
          type="number"
          min={0}
          label={t("homework-highest-rating")}
          {...field("max_rating")}
        />
      </div>
      <Fault>{error}</Fault>
      <button class="primary" disabled={busy || !file}>
        {t("homework-make-study")}
      </button>
    </form>
  );
}
