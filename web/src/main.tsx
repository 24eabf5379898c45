import { render } from "preact";
import { App } from "./App";
import { installPieces } from "./chess/pieces";
import { connect } from "./net/socket";
import { followTheme } from "./ui/preferences";
import "./styles/base.css";
import "./styles/controls.css";
import "./styles/home.css";
import "./styles/bots.css";
import "./styles/game.css";
import "./styles/chess.css";
import "./styles/analysis.css";
import "./styles/computer.css";
import "./styles/snakes.css";

followTheme();
installPieces();
connect();
render(<App />, document.getElementById("app") ?? document.body);
