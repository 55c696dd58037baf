import "./Badge.css";
import type { ComponentChildren } from "preact";

/** A note on the corner of a loose piece. */
export function Badge({ children }: { children: ComponentChildren }) {
  return <span class="jig-badge">{children}</span>;
}
