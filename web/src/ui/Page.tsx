import "./Page.css";
import type { ComponentChildren } from "preact";
import { Logo } from "./Logo";
import { useTitle } from "./useTitle";

interface Props {
  class?: string;
  /** For the browser's tab. */
  title: string;
  /** What stands across from the logo. */
  corner?: ComponentChildren;
  children: ComponentChildren;
}

/** A page that scrolls, under the logo that leads home. */
export function Page({ class: name = "", title, corner, children }: Props) {
  useTitle(title);
  return (
    <main class={`page stack ${name}`}>
      <header>
        <Logo />
        {corner}
      </header>
      {children}
    </main>
  );
}
