/** A chapter as this tab has it, kept in step with the server. */
import { codeOf, isPassing, json, randomId } from "../../net/api";
import { chapterRoute } from "../../studies/api";
import { type Draft, dropDraft, keepDraft } from "../../studies/drafts";
import type { Chapter } from "../../studies/types";
import { readTree } from "../notebook/read";
import type { Tree } from "../notebook/tree";
import { rewriteTree } from "../notebook/write";
import { contentOf, haveOneStart, reconcile } from "./reconcile";

const SAVE_AFTER = 500;
const RETRY_AFTER = 1000;

interface Written {
  tree: Tree;
  pgn: string;
}

interface Stored extends Written {
  version: number;
}

export interface Place {
  /** The player, whose token speaks for the copy even if another has signed in since. */
  owner: string;
  token: string | null;
  study: string;
  studyName: string;
  chapter: string;
  /** A reader's changes stay in the tab. */
  editable: boolean;
}

export interface Listener {
  changed: (copy: WorkingCopy) => void;
  /** Changes from elsewhere were merged with unsaved ones. */
  merged: (copy: WorkingCopy) => void;
  /** These unsaved changes have no chapter to go into. */
  orphaned: (place: Place, pgn: string) => void;
}

export async function fetchChapter({ study, chapter, token }: Place): Promise<Stored> {
  const route = chapterRoute(study, chapter);
  const { version, pgn } = await json<Chapter & { pgn: string }>("GET", route, { token });
  return { version, pgn, tree: await readTree(pgn) };
}

export class WorkingCopy {
  tree: Tree;
  /** The node that was last on the board. */
  at = 0;
  /** Why the last attempt to save failed. */
  fault?: unknown;
  /** The id of its draft, and whether the device had room for that. */
  readonly draft = randomId();
  drafted = true;

  /** A save with no answer yet. It is sent again as it was, since it may have gone through. */
  private sent?: Written;
  /** The latest version that the server is known to have. */
  private newest = 0;
  private running?: Promise<void>;
  private timer?: number;
  private closed = false;

  constructor(
    readonly place: Place,
    private base: Stored,
    private readonly listener: Listener,
  ) {
    this.tree = base.tree;
  }

  get edited() {
    return this.tree !== this.base.tree || !!this.sent;
  }

  get unsaved() {
    return this.place.editable && this.edited && !this.closed;
  }

  get sending() {
    return !!this.running;
  }

  edit(tree: Tree) {
    this.tree = tree;
    // After an undo there may be nothing to save, and the page may close before the timer runs.
    if (!this.edited) dropDraft(this.place.owner, this.draft);
    this.later(SAVE_AFTER);
    this.listener.changed(this);
  }

  /** Takes news of the server's version. */
  learn(version: number) {
    this.newest = Math.max(this.newest, version);
    if (this.newest > this.base.version) this.later(0);
  }

  /** Takes over what another tab, or this one before a reload, could not save. */
  async adopt(draft: Draft) {
    const arrived = draft.sent?.trim() === this.base.pgn.trim();
    const [base, tree] = await Promise.all([
      readTree(arrived ? this.base.pgn : draft.base),
      readTree(draft.pgn),
    ]);
    if (this.closed) return;
    if (haveOneStart(tree, this.tree)) this.edit(this.merge(base, tree));
    else this.listener.orphaned(this.place, draft.pgn);
    dropDraft(this.place.owner, draft.id);
    this.writeDraft();
  }

  writeDraft() {
    const { owner, study, studyName, chapter } = this.place;
    if (!this.unsaved) return;
    const texts = { base: this.base.pgn, sent: this.sent?.pgn, pgn: rewriteTree(this.tree) };
    this.drafted = keepDraft(owner, { id: this.draft, study, studyName, chapter, ...texts });
  }

  /** Settles once the server has every edit, or fails with the reason why it has not. */
  async save() {
    while (this.unsaved) {
      await this.sync();
      if (this.fault instanceof Error) throw this.fault;
    }
  }

  /** Stops for good. Unsaved changes stay as a draft. */
  close() {
    this.writeDraft();
    this.closed = true;
    clearTimeout(this.timer);
  }

  discard() {
    this.close();
    dropDraft(this.place.owner, this.draft);
  }

  private later(pause: number) {
    if (this.closed) return;
    this.timer ??= window.setTimeout(() => {
      this.timer = undefined;
      if (this.running) this.writeDraft();
      else void this.sync();
    }, pause);
  }

  private sync() {
    this.running ??= this.exchange().finally(() => {
      this.running = undefined;
      const due = this.unsaved || this.newest > this.base.version;
      if (!this.fault && due) this.later(SAVE_AFTER);
      if (isPassing(this.fault)) this.later(RETRY_AFTER);
      this.listener.changed(this);
    });
    this.listener.changed(this);
    return this.running;
  }

  private async exchange() {
    try {
      if (this.unsaved) await this.push();
      if (this.newest > this.base.version) await this.pull();
      this.fault = undefined;
    } catch (fault) {
      this.fault = fault;
      if (codeOf(fault) === "not_found") {
        if (this.unsaved) this.listener.orphaned(this.place, rewriteTree(this.tree));
        this.discard();
      }
    }
    if (this.unsaved) this.writeDraft();
    else if (!this.closed) dropDraft(this.place.owner, this.draft);
  }

  private async push() {
    const { study, chapter, token } = this.place;
    const sent = (this.sent ??= { tree: this.tree, pgn: rewriteTree(this.tree) });
    const body = { version: this.base.version, pgn: sent.pgn };
    this.writeDraft();
    try {
      const saved = await json<Chapter>("POST", chapterRoute(study, chapter), { body, token });
      this.base = { ...sent, version: saved.version };
      this.sent = undefined;
    } catch (fault) {
      if (!isPassing(fault)) this.sent = undefined;
      if (codeOf(fault) !== "stale") throw fault;
      this.newest = Math.max(this.newest, body.version + 1);
    }
  }

  private async pull() {
    const theirs = await fetchChapter(this.place);
    if (this.closed) return;
    const { edited } = this;
    this.newest = theirs.version;
    if (haveOneStart(this.tree, theirs.tree)) {
      this.tree = this.merge(this.base.tree, theirs.tree);
      this.base = edited ? theirs : { ...theirs, tree: this.tree };
    } else {
      if (this.unsaved) this.listener.orphaned(this.place, rewriteTree(this.tree));
      [this.base, this.tree, this.at] = [theirs, theirs.tree, 0];
    }
    // The board must have this tree before its next edit.
    this.listener.changed(this);
  }

  private merge(base: Tree, other: Tree) {
    const versions = new Set([base, this.tree, other].map((tree) => contentOf(tree)));
    if (this.place.editable && versions.size === 3) this.listener.merged(this);
    return reconcile(base, this.tree, other);
  }
}
