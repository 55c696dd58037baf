import "./Empty.css";
import type { ComponentChildren } from "preact";

/** Stands where a list will be, and says how to fill it. */
export function Empty({ picture, children }: Record<"picture" | "children", ComponentChildren>) {
  return (
    <div class="empty-list">
      <span aria-hidden="true">{picture}</span>
      <p role="status">{children}</p>
    </div>
  );
}
