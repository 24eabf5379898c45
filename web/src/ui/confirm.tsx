/** Every "Are you sure?" of the page. One does what it said when it opened, or it closes. */
import { t } from "../i18n/messages";
import { Dialog } from "./Dialog";
import { path } from "./router";
import { Store, useStore } from "./store";

export interface Confirmation<T> {
  title: string;
  text: string;
  /** The buttons that go ahead: their words, and the answer that each gives. */
  choices: [label: string, answer: T][];
  /** The words of the button that changes nothing. */
  cancel?: string;
  /** The question is withdrawn once `test` fails. It is tried whenever `on` changes. */
  holds?: { on: Pick<Store<unknown>, "subscribe">; test: () => boolean };
}

interface Open extends Confirmation<unknown> {
  id: number;
  settle: (answer?: unknown) => void;
}

const open = new Store<Open | null>(null);
let lastId = 0;

/** Gives the chosen answer, or undefined if the question was cancelled or withdrawn. */
export function choose<T>(confirmation: Confirmation<T>): Promise<T | undefined> {
  open.value?.settle();
  return new Promise((resolve) => {
    const id = ++lastId;
    const { holds } = confirmation;
    const settle = (answer?: unknown) => {
      for (const stop of stops) stop?.();
      if (open.value?.id === id) open.set(null);
      resolve(answer as T | undefined);
    };
    const stops = [
      path.subscribe(() => settle()),
      holds?.on.subscribe(() => {
        if (!holds.test()) settle();
      }),
    ];
    open.set({ ...confirmation, id, settle });
  });
}

/** A question with one way to go ahead, whose words are `yes`. */
export async function confirm({
  yes,
  ...rest
}: Omit<Confirmation<true>, "choices"> & { yes: string }): Promise<boolean> {
  return (await choose({ ...rest, choices: [[yes, true]] })) ?? false;
}

export function Confirmations() {
  const now = useStore(open);
  if (!now) return null;
  return (
    <Dialog key={now.id} title={now.title} onClose={() => now.settle()}>
      <p>{now.text}</p>
      <div class={now.choices.length > 1 ? "stack" : "row even"}>
        <button data-first onClick={() => now.settle()}>
          {now.cancel ?? t("cancel")}
        </button>
        {now.choices.map(([label, answer], index) => (
          <button key={index} class="danger" onClick={() => now.settle(answer)}>
            <bdi>{label}</bdi>
          </button>
        ))}
      </div>
    </Dialog>
  );
}
