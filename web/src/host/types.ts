/** The objects of docs/api/groups.md and docs/api/admin.md. */
import type { Membership, Role } from "../net/me";

export interface Group extends Membership {
  size: number;
}

export interface Member {
  id: string;
  name: string;
  bot?: true;
  online: boolean;
  /** Whether they are one of the group's organisers. */
  organiser: boolean;
}

export interface FullGroup extends Group {
  members: Member[];
}

export interface ManagedPlayer {
  id: string;
  name: string;
  role: Role;
  online: boolean;
  muted: boolean;
  blocked: boolean;
  bot: boolean;
  groups: string[];
}

/** The answer to an enrolment, or to a renewal of codes. A player who was left out has no code. */
export interface Codes {
  players: { id: string; name: string; code: string | null }[];
}
