/** The objects of docs/groups-api.md and docs/host-api.md. */
import type { Membership } from "../net/me";

export interface Group extends Membership {
  size: number;
}
