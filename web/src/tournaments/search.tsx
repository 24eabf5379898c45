import { useState } from "preact/hooks";
import { t } from "../i18n/messages";
import { Field } from "../ui/forms";

/** A list up to this long is quicker to scroll than to search. */
const SHORT_LIST = 15;

const plain = (text: string) => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase().trim();

/** Gives a field to search a long list by name, and the items that it finds. */
export function useSearch<T>(items: T[], namesOf: (item: T) => string[]) {
  const [typed, setTyped] = useState("");
  const wanted = plain(typed);
  const found = wanted
    ? items.filter((item) => namesOf(item).some((name) => plain(name).includes(wanted)))
    : items;
  const field = (items.length > SHORT_LIST || wanted) && (
    <div class="bare-label">
      <Field
        label={t("tournament-find-name")}
        placeholder={t("tournament-find-name")}
        value={typed}
        onChange={setTyped}
      />
      {found.length === 0 && <p class="hint">{t("tournament-no-name-fits")}</p>}
    </div>
  );
  return { found, field };
}
