import "./StampPages.css";
import type { Passport } from "../generated/room";
import { GROUP_NAMES, GROUPS, GroupMark } from "../ui/groups";

/** A page for each continent group, and one more if a deck's own answers belong to none. */
export function StampPages({ stamps }: Pick<Passport, "stamps">) {
  const groups = stamps.some((stamp) => stamp.group === null) ? [...GROUPS, null] : GROUPS;
  return (
    <div class="stamp-pages">
      {groups.map((group) => {
        const own = stamps.filter((stamp) => stamp.group === group);
        return (
          <section key={group} data-group={group}>
            <h2 class="eyebrow">
              {group && <GroupMark group={group} />} {group ? GROUP_NAMES[group] : "Elsewhere"}
            </h2>
            {own.length === 0 ? (
              <p class="soft">No stamps yet</p>
            ) : (
              <ul>
                {own.map(({ place }) => (
                  <li key={place} dir="auto">
                    {place}
                  </li>
                ))}
              </ul>
            )}
          </section>
        );
      })}
    </div>
  );
}
