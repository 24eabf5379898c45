import { t } from "../i18n/messages";
import { Select } from "../ui/forms";
import { Fault } from "../ui/messages";
import { explain } from "../ui/words";
import { useStudies } from "./api";
import type { ListedStudy } from "./types";

interface Props {
  /** The chosen study's id. */
  value?: string;
  onChange: (study?: ListedStudy) => void;
  /** Offers only those that the player can edit. */
  own?: boolean;
  /** The words for choosing none. */
  none?: string;
}

export function StudyChoice({ value, onChange, own, none }: Props) {
  const { value: all, fault } = useStudies();
  const studies = all?.filter(({ can_edit }) => can_edit || !own) ?? [];
  return (
    <>
      <Select<string | undefined>
        label={t("study-title")}
        options={[
          [undefined, none ?? t(all ? "study-choose" : "loading")],
          ...studies.map(({ id, name }) => [id, name] as const),
        ]}
        value={value}
        onChange={(chosen) => onChange(studies.find(({ id }) => id === chosen))}
      />
      {!all && !!fault && <Fault>{explain(fault)}</Fault>}
    </>
  );
}
