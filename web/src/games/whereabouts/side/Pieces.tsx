import "./Pieces.css";
import type { Group } from "../../../generated/whereabouts";
import { GROUPS, GroupMark } from "../../../ui/groups";

/** The six pieces: solid once earned, and outlined until then. Sized by `--mark`. */
export function Pieces({ earned }: { earned: Group[] }) {
  return (
    <div class="wa-pieces" role="img" aria-label={`Pieces: ${earned.join(", ") || "none yet"}`}>
      {GROUPS.map((group) => (
        <span key={group} data-earned={earned.includes(group)}>
          <GroupMark group={group} />
          <small>{group}</small>
        </span>
      ))}
    </div>
  );
}
