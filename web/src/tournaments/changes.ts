import { send } from "../net/api";
import { reread } from "./useTournament";

/** Asks for a change of a tournament, and waits until the screen shows what came of it. */
export async function change(id: string, path: string, body: object = {}, method = "POST") {
  try {
    await send(method, `/tournaments/${id}${path}`, method === "POST" ? body : undefined);
  } catch (fault) {
    // A refusal may mean that the screen is behind, and a lost answer that the change was made.
    void reread(id);
    throw fault;
  }
  await reread(id);
}

export const remove = (id: string, path: string) => change(id, path, {}, "DELETE");
