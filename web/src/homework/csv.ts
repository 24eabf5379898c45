import { t } from "../i18n/messages";
import { exerciseName, isSolved } from "./parts";
import type { Homework, Pupil } from "./types";

/** A spreadsheet would run a cell that begins as a formula does. */
const cell = (text: string) => `"${text.replace(/^[=+\-@]/, "'$&").replaceAll('"', '""')}"`;

/** The results as a table. Its byte order mark tells a spreadsheet the encoding. */
export function resultsCsv({ exercises }: Homework, pupils: Pupil[]): string {
  const names = exercises.map(({ name }, index) => exerciseName(name, index));
  const rows = pupils.map(({ name, results }) => [
    name,
    String(results.filter(isSolved).length),
    ...results.map((result) => t(`homework-result-${result}`)),
  ]);
  const table = [[t("person-name"), t("homework-solved"), ...names], ...rows];
  return `\uFEFF${table.map((row) => `${row.map(cell).join()}\r\n`).join("")}`;
}
