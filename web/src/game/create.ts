import { post } from "../net/api";
import type { Game, GameRequest } from "../net/types";
import { navigate } from "../ui/router";

export async function createGame(request: GameRequest) {
  navigate(`/g/${(await post<Game>("/games", request)).id}`);
}
