import "./Buttons.css";
import type { ComponentChildren } from "preact";

/** The row of buttons that ends a card, with the main one last. */
export function Buttons({ children }: { children: ComponentChildren }) {
  return <div class="wa-dock-buttons">{children}</div>;
}
