import { useLayoutEffect, useState } from "preact/hooks";
import { onMessage, onOpen, request, tell } from "../net/socket";
import type { Game, Message } from "../net/types";

/** Follows a game without counting as one of its players or watchers. */
export function usePreview(id: string): Game | undefined {
  const [game, setGame] = useState<Game>();
  useLayoutEffect(() => {
    const show = (next: Game) =>
      setGame((before) => (before && before.seq > next.seq ? before : next));
    const stops = [
      onOpen(() => {
        const members = { game_id: id, state: true, preview: true };
        request<Game>("watch", members).then(show, () => undefined);
      }),
      onMessage((message) => {
        if (message.type === "game" && message.game_id === id)
          show((message as Message & { game: Game }).game);
      }),
    ];
    return () => {
      for (const stop of stops) stop();
      tell("unwatch", { game_id: id });
    };
  }, [id]);
  return game;
}
