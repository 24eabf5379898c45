import { render } from "preact";
import { followCards } from "./account/card";
import { followLanguage } from "./account/LanguageChoice";
import { forgetVisitorsWhoLeave } from "./account/visitors";
import { App } from "./App";
import { chess } from "./chess/kind";
import { installPieces } from "./chess/pieces";
import { KINDS } from "./game/kinds";
import { followNotices } from "./game/Notices";
import { followProfile } from "./net/me";
import { startOutbox } from "./net/outbox";
import { connect } from "./net/socket";
import { snakes } from "./snakes/kind";
import { sendUnsavedResults } from "./tournaments/manage/results";
import { followArrivals } from "./tournaments/play/arrivals";
import { language } from "./ui/language";
import { followTheme } from "./ui/preferences";
import "./styles/base.css";
import "./styles/controls.css";
import "./styles/home.css";
import "./styles/bots.css";
import "./styles/game.css";
import "./styles/chess.css";
import "./styles/shapes.css";
import "./styles/positions.css";
import "./styles/analysis.css";
import "./styles/computer.css";
import "./styles/studies.css";
import "./styles/homework.css";
import "./styles/snakes.css";
import "./styles/beginners.css";
import "./styles/moderation.css";
import "./styles/host.css";
import "./styles/ratings.css";
import "./styles/tournaments.css";
import "./styles/display.css";
import "./styles/lessons.css";
import "./styles/languages.css";
import "./styles/print.css";

// Another game needs its entry here, and nothing else.
Object.assign(KINDS, { chess, snakes });

followTheme();
installPieces();

// Nothing can be said until the first catalogue has arrived.
const stopWaiting = language.subscribe(() => {
  stopWaiting();
  forgetVisitorsWhoLeave();
  startOutbox();
  followNotices();
  followProfile();
  followCards();
  followArrivals();
  sendUnsavedResults();
  connect();
  render(<App />, document.getElementById("app") ?? document.body);
});
followLanguage();
