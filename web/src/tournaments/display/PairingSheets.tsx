/** A round on paper: by board, with room to write the results in, or by name. */
import { t } from "../../i18n/messages";
import type { Pairing, Tournament } from "../types";
import { namesIn, numbersBoards, RESULTS, sidesOf } from "../words";
import { placesIn } from "./places";

interface Props {
  tournament: Tournament;
  pairings: Pairing[];
}

const Headings = ({ words }: { words: string[] }) => (
  <thead>
    <tr>
      {words.map((word) => (
        <th key={word} scope="col">
          {word}
        </th>
      ))}
    </tr>
  </thead>
);

const Name = ({ children }: { children: string }) => (
  <td class="named">
    <bdi>{children}</bdi>
  </td>
);

export function ByBoard({ tournament, pairings }: Props) {
  const [named, [white, black]] = [namesIn(tournament), sidesOf(tournament)];
  return (
    <table class="by-board" aria-label={t("printout-pairings-by-board")}>
      <Headings words={[t("tournament-board"), white, t("game-result"), black]} />
      <tbody>
        {pairings.map(
          (pairing) =>
            pairing.black !== null && (
              <tr key={pairing.white}>
                <th scope="row">{numbersBoards(tournament) && pairing.board}</th>
                <Name>{named(pairing.white)}</Name>
                <td class="write-in">{pairing.result && RESULTS[pairing.result]}</td>
                <Name>{named(pairing.black)}</Name>
              </tr>
            ),
        )}
        {placesIn(tournament, pairings).map(
          ({ number, name, note }) =>
            note && (
              <tr key={-number}>
                <td />
                <Name>{name}</Name>
                <td colSpan={2}>{note}</td>
              </tr>
            ),
        )}
      </tbody>
    </table>
  );
}

export function ByName({ tournament, pairings }: Props) {
  const [named, sides] = [namesIn(tournament), sidesOf(tournament)];
  return (
    <table aria-label={t("printout-pairings-by-name")}>
      <Headings
        words={[
          t("person-name"),
          t("tournament-board"),
          t("printout-plays"),
          t("printout-opponent"),
        ]}
      />
      <tbody>
        {placesIn(tournament, pairings).map(({ number, name, game, note }) => (
          <tr key={number}>
            <th scope="row" class="named">
              <bdi>{name}</bdi>
            </th>
            {game ? (
              <>
                <td>{numbersBoards(tournament) && game.pairing.board}</td>
                <td>{sides[game.side]}</td>
                <Name>{named(game.opponent)}</Name>
              </>
            ) : (
              <td colSpan={3}>{note}</td>
            )}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
