import "./Rosette.css";
import type { Group } from "../../../generated/whereabouts";
import { GROUP_SHAPES } from "../../../ui/groups";

const BEARINGS = [45, 135, 225, 315, 0, 90, 180, 270];

/** The compass rosette that marks a group's Home. */
export function Rosette({ group }: { group: Group }) {
  return (
    <svg class="wa-rosette" data-group={group} viewBox="-32 -32 64 64" aria-hidden="true">
      <circle class="disc" r="32" />
      <circle class="ring" r="21" />
      {BEARINGS.map((bearing) => (
        <g key={bearing} transform={`rotate(${bearing}) scale(${bearing % 90 ? 0.72 : 1})`}>
          <path class="light" d="M0-31-7-8H0Z" />
          <path class="shade" d="M0-31 7-8H0Z" />
        </g>
      ))}
      <circle class="disc" r="13" />
      <path class="light" d={GROUP_SHAPES[group]} transform="scale(0.8)" />
    </svg>
  );
}
