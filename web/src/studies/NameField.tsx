import { t } from "../i18n/messages";
import { Field } from "../ui/forms";
import { LONGEST_NAME } from "./api";

/** For the name of a study, a chapter or homework. */
export function NameField(props: {
  value: string;
  onChange: (name: string) => void;
  required?: boolean;
}) {
  return <Field label={t("name")} maxLength={LONGEST_NAME} {...props} />;
}
