import { useRef } from "preact/hooks";
import { isPassing, post, randomId } from "./api";

/** Gives a `post` that adds a `key`. A request that got no answer keeps its key when it is sent
 * again, so it makes nothing twice. */
export function useCreation() {
  const unanswered = useRef<{ request: string; key: string }>();
  return async <T>(path: string, body: object): Promise<T> => {
    const request = JSON.stringify([path, body]);
    if (unanswered.current?.request !== request) unanswered.current = { request, key: randomId() };
    try {
      const made = await post<T>(path, { ...body, key: unanswered.current.key });
      unanswered.current = undefined;
      return made;
    } catch (fault) {
      if (!isPassing(fault)) unanswered.current = undefined;
      throw fault;
    }
  };
}
