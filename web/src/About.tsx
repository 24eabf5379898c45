import { server } from "./net/socket";
import { useTitle } from "./ui/router";
import { useStore } from "./ui/store";

const KEYS = [
  ["← →", "Step through the moves"],
  ["Home, End", "Go to the first or last position"],
  ["↑ ↓", "Change variation, on the analysis board"],
  ["F", "Flip the board"],
  ["M", "Type a move, such as Nf3, e2e4 or O-O"],
  ["Tab", "Reach the board; then arrows choose a square, and Enter picks up or puts down"],
  ["Esc", "Put a piece back, or cancel a premove"],
  ["Space", "Roll the die"],
];

export function About() {
  useTitle("About");
  const version = useStore(server)?.version;
  return (
    <article class="card prose">
      <h1>About Plyboard {version}</h1>
      <p>
        A referee for chess, its variants, and snakes and ladders. It is free software under the MIT
        licence. This page talks to this server alone: it has no trackers and sets no cookies.
      </p>
      <h2>Keys</h2>
      <dl class="keys">
        {KEYS.map(([keys, meaning]) => (
          <div key={keys}>
            <dt>
              <kbd>{keys}</kbd>
            </dt>
            <dd>{meaning}</dd>
          </div>
        ))}
      </dl>
      <h2>Credits</h2>
      <ul>
        <li>
          <a href="https://commons.wikimedia.org/wiki/Category:SVG_chess_pieces/Standard">
            Chess pieces
          </a>{" "}
          by Cburnett and Rfc1394, modified by Stefan Haack, under{" "}
          <a href="https://creativecommons.org/licenses/by-sa/3.0/">CC BY-SA 3.0</a>
        </li>
        <li>
          <a href="https://github.com/shaack/cm-chessboard">cm-chessboard</a> by Stefan Haack (MIT)
        </li>
        <li>
          <a href="https://preactjs.com">Preact</a> by Jason Miller and contributors (MIT)
        </li>
        <li>
          <a href="https://github.com/unjs/uqr">uqr</a> by Project Nayuki and Anthony Fu (MIT)
        </li>
      </ul>
      <p>
        <a href="/licenses.txt">Licence texts</a> · <a href="/v1/openapi.json">The API</a>
      </p>
    </article>
  );
}
