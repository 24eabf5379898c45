import { rich, t } from "./i18n/messages";
import { server } from "./net/socket";
import { useTitle } from "./ui/router";
import { useStore } from "./ui/store";

const keys = () => [
  ["← →", t("about-step")],
  [t("about-key-home-end"), t("about-first-last")],
  ["↑ ↓", t("about-variation")],
  ["F", t("about-flip")],
  ["M", t("about-type")],
  [t("about-key-tab"), t("about-board")],
  [t("about-key-escape"), t("about-put-back")],
  [t("about-key-space"), t("about-roll")],
];

/* eslint-disable page/no-loose-text -- proper names */
const LIBRARIES = [
  {
    name: "cm-chessboard",
    url: "https://github.com/shaack/cm-chessboard",
    authors: "Stefan Haack",
    licence: "MIT",
  },
  { name: "Preact", url: "https://preactjs.com", authors: "Jason Miller", licence: "MIT" },
  {
    name: "uqr",
    url: "https://github.com/unjs/uqr",
    authors: "Project Nayuki, Anthony Fu",
    licence: "MIT",
  },
  { name: "Fluent", url: "https://projectfluent.org", authors: "Mozilla", licence: "Apache 2.0" },
];
/* eslint-enable page/no-loose-text */

export function About() {
  useTitle(t("about"));
  const version = useStore(server)?.version;
  return (
    <article class="card prose">
      <h1>{t("about-title", { version })}</h1>
      <p>{t("about-summary")}</p>
      <h2>{t("about-keys")}</h2>
      <dl class="keys">
        {keys().map(([key, meaning]) => (
          <div key={key}>
            <dt>
              <kbd>{key}</kbd>
            </dt>
            <dd>{meaning}</dd>
          </div>
        ))}
      </dl>
      <h2>{t("about-credits")}</h2>
      <ul>
        <li>
          {rich("about-pieces-credit", {
            pieces: (
              <a href="https://commons.wikimedia.org/wiki/Category:SVG_chess_pieces/Standard">
                {t("about-pieces")}
              </a>
            ),
            licence: (
              <a href="https://creativecommons.org/licenses/by-sa/3.0/">
                <code>CC BY-SA 3.0</code>
              </a>
            ),
          })}
        </li>
        {LIBRARIES.map(({ name, url, authors, licence }) => (
          <li key={name}>
            {rich("about-library", { library: <a href={url}>{name}</a>, authors, licence })}
          </li>
        ))}
      </ul>
      <p>{t("about-translations")}</p>
      <p>
        <a href="/licenses.txt">{t("about-licences")}</a> ·{" "}
        <a href="/v1/openapi.json">{t("about-api")}</a>
      </p>
    </article>
  );
}
