import type { ComponentChildren, InputHTMLAttributes } from "preact";
import { useId, useState } from "preact/hooks";
import { explain } from "./words";

interface ChoiceProps<T> {
  label: string;
  value: T;
  options: readonly (readonly [T, ComponentChildren])[];
  onChange: (value: T) => void;
}

/** Radio buttons drawn as a row of chips. */
export function Choice<T>({ label, value, options, onChange }: ChoiceProps<T>) {
  const name = useId();
  return (
    <fieldset class="choice">
      <legend>{label}</legend>
      <div>
        {options.map(([option, text], index) => (
          <label key={index}>
            <input
              type="radio"
              name={name}
              checked={option === value}
              onChange={() => onChange(option)}
            />
            <span>{text}</span>
          </label>
        ))}
      </div>
    </fieldset>
  );
}

export function Select<T>({ label, value, options, onChange }: ChoiceProps<T>) {
  const id = useId();
  const choose = (index: number) => {
    const chosen = options[index];
    if (chosen) onChange(chosen[0]);
  };
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <select id={id} onChange={(event) => choose(event.currentTarget.selectedIndex)}>
        {options.map(([option, text], index) => (
          <option key={index} dir="auto" selected={option === value}>
            {text}
          </option>
        ))}
      </select>
    </div>
  );
}

type FieldProps = Pick<
  InputHTMLAttributes,
  | "placeholder"
  | "required"
  | "maxLength"
  | "autocomplete"
  | "min"
  | "max"
  | "step"
  | "id"
  | "list"
  | "autocapitalize"
> & { label: string; value: string; onChange: (value: string) => void; type?: "number" | "date" };

/** Typed text has its own direction, and an empty field has the page's. */
export const directionOf = (typed: string) => (typed ? "auto" : undefined);

export function Field({ label, onChange, type, ...rest }: FieldProps) {
  const input = { spellcheck: false, autocomplete: "off", ...rest };
  const changed = (event: { currentTarget: HTMLInputElement }) =>
    onChange(event.currentTarget.value);
  return (
    <label class="field">
      <span>{label}</span>
      <input
        type={type as "text"}
        dir={type ? undefined : directionOf(rest.value)}
        onInput={changed}
        {...input}
      />
    </label>
  );
}

export function Check(props: { label: string; value: boolean; onChange: (on: boolean) => void }) {
  return (
    <label class="check">
      <input type="checkbox" checked={props.value} onChange={() => props.onChange(!props.value)} />
      {props.label}
    </label>
  );
}

/** Runs one request at a time for a form, and keeps what went wrong. */
export function useTask() {
  const [busy, setBusy] = useState(false);
  const [error, setError] = useState<string>();
  const run = (task: () => Promise<unknown>) => {
    if (busy) return;
    setBusy(true);
    setError(undefined);
    task()
      .catch((fault: unknown) => setError(explain(fault)))
      .finally(() => setBusy(false));
  };
  const submit = (task: () => Promise<unknown>) => (event: Event) => {
    event.preventDefault();
    run(task);
  };
  return { busy, error, run, submit };
}

export const classes = (...names: (string | false | null | undefined)[]) =>
  names.filter(Boolean).join(" ");
