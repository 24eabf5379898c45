/** The player's studies and their groups', and the form for a new one. */
import { useState } from "preact/hooks";
import { SignInForms } from "../account/SignUp";
import { ago } from "../i18n/formats";
import { rich, t } from "../i18n/messages";
import { player } from "../net/players";
import { serverNow } from "../net/socket";
import { ChooseFile, useIncoming } from "../ui/files";
import { Fault } from "../ui/messages";
import { Link, navigate, useTitle } from "../ui/router";
import { useStore } from "../ui/store";
import { explain } from "../ui/words";
import { EMPTY_PGN, studyUrl, useStudies } from "./api";
import { draftsOf } from "./drafts";
import { nameOfFile, useImport } from "./importing";
import { NameField } from "./NameField";
import type { ListedStudy } from "./types";

function NewStudy() {
  const [name, setName] = useState("");
  const { busy, run, progress } = useImport(undefined, ({ id }) => navigate(studyUrl(id)));
  const make = (pgn: string | File) =>
    run({
      pgn,
      name: name.trim() || undefined,
      default_name: (pgn instanceof File && nameOfFile(pgn)) || t("study-new"),
    });
  useIncoming(make);
  const submit = (event: Event) => {
    event.preventDefault();
    make(EMPTY_PGN);
  };
  return (
    <form class="card stack" onSubmit={submit}>
      <h2>{t("study-new")}</h2>
      <NameField value={name} onChange={setName} />
      {progress}
      <div class="row file-buttons">
        <ChooseFile label={t("study-from-file")} onFile={make} />
        <button class="primary" disabled={busy}>
          {t("study-make")}
        </button>
      </div>
    </form>
  );
}

function Rows({ caption, studies }: { caption: string; studies: ListedStudy[] }) {
  if (studies.length === 0) return null;
  return (
    <section class="stack study-list" aria-label={caption}>
      <h2 class="caption">{caption}</h2>
      <ul class="card rows">
        {studies.map(({ id, name, size, owner, sharing, can_edit, updated_at }) => (
          <li key={id}>
            <Link to={studyUrl(id)}>
              <span class="what">
                <bdi>{name}</bdi>
                <span class="muted small">
                  {t("study-size", { count: size })} · {ago(serverNow() - updated_at)}
                </span>
              </span>
              <bdi class="tag">{can_edit ? t(`study-sharing-${sharing}`) : owner.name}</bdi>
            </Link>
          </li>
        ))}
      </ul>
    </section>
  );
}

function Lists({ owner }: { owner: string }) {
  const { value: all, fault } = useStudies();
  const unsaved = new Map(draftsOf(owner).map(({ study, studyName }) => [study, studyName]));
  return (
    <div class="stack">
      {[...unsaved].map(([id, name]) => (
        <p key={id} class="note">
          {rich("study-has-drafts", {
            name: (
              <Link to={studyUrl(id)}>
                <bdi>{name}</bdi>
              </Link>
            ),
          })}
        </p>
      ))}
      {!!fault && <Fault>{explain(fault)}</Fault>}
      {!all && !fault && <p class="muted">{t("loading")}</p>}
      {all?.length === 0 && <p class="empty">{t("study-explained")}</p>}
      <Rows caption={t("study-yours")} studies={all?.filter((one) => one.can_edit) ?? []} />
      <Rows caption={t("study-of-groups")} studies={all?.filter((one) => !one.can_edit) ?? []} />
    </div>
  );
}

export function Studies() {
  const me = useStore(player);
  useTitle(t("study-list"));
  if (!me) {
    return (
      <section class="card narrow stack">
        <h1>{t("study-list")}</h1>
        <p class="muted">{t("study-explained")}</p>
        <SignInForms />
      </section>
    );
  }
  return (
    <div key={me.id} class="console stack">
      <h1>{t("study-list")}</h1>
      <div class="halves">
        <Lists owner={me.id} />
        <NewStudy />
      </div>
    </div>
  );
}
