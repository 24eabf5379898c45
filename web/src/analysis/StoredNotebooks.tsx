/** The notebooks that have notes, to open or to delete. */
import { useState } from "preact/hooks";
import { numbered } from "../chess/numbered";
import { ago } from "../i18n/formats";
import { t } from "../i18n/messages";
import { player } from "../net/players";
import { confirm } from "../ui/confirm";
import { IconButton } from "../ui/Icon";
import { type Current, ownerNow } from "./notebook/current";
import { openPosition, openStored, USUAL_START } from "./notebook/open";
import { deleteNotebook, listNotebooks, NOBODY } from "./notebook/storage";
import { playersOf, type Notebook } from "./notebook/notebook";
import { mainLine, nodeAt, tagsIn } from "./notebook/tree";

function titleOf({ games }: Notebook): string {
  const { label = "", tree } = games[0] ?? {};
  if (games.length === 1 && label) return label;
  if (games.length > 1 || !tree)
    return t("analysis-notes-games", { count: games.length, first: label });
  const opening = mainLine(tree)
    .slice(1, 7)
    .map((id) => nodeAt(tree, id));
  const moves =
    opening.length > 0 ? numbered(nodeAt(tree, 0).fen, opening) : t("analysis-notes-position");
  return playersOf(tree) ?? tagsIn(tree).Event ?? moves;
}

interface Props {
  now: Current;
  onOpening: (opened: Promise<void>) => void;
}

function List({ now, onOpening, owner, caption }: Props & { owner: string; caption: string }) {
  const [notebooks, setNotebooks] = useState(() => listNotebooks(owner));
  const remove = async (notebook: Notebook) => {
    const sure = await confirm({
      title: t("analysis-delete-notes"),
      text: t("analysis-delete-warning", { name: titleOf(notebook) }),
      yes: t("delete"),
      holds: { on: player, test: () => ownerNow() === now.owner },
    });
    if (!sure) return;
    deleteNotebook(owner, notebook.id);
    setNotebooks(listNotebooks(owner));
    if (owner === now.owner && notebook.id === now.notebook.id)
      onOpening(openPosition(USUAL_START));
  };
  if (notebooks.length === 0) return null;
  return (
    <section class="stored-notebooks" aria-label={caption}>
      <h3 class="caption">{caption}</h3>
      <ul>
        {notebooks.map((notebook) => (
          <li key={notebook.id} class="row">
            <button onClick={() => onOpening(openStored(owner, notebook.id))}>
              <bdi>{titleOf(notebook)}</bdi>{" "}
              <span class="muted small">{ago(Date.now() - (notebook.editedAt ?? 0))}</span>
            </button>
            <IconButton
              icon="trash"
              label={t("analysis-delete-named", { name: titleOf(notebook) })}
              onClick={() => void remove(notebook)}
            />
          </li>
        ))}
      </ul>
    </section>
  );
}

export function StoredNotebooks(props: Props) {
  const { owner } = props.now;
  return (
    <>
      {owner !== NOBODY && <List {...props} owner={owner} caption={t("analysis-notes-device")} />}
      <List {...props} owner={NOBODY} caption={t("analysis-notes-tab")} />
    </>
  );
}
