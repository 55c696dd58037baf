import "./Fold.css";
import { ChevronDown } from "lucide-preact";
import type { ComponentChildren } from "preact";

interface Props {
  title: ComponentChildren;
  open?: boolean;
  children: ComponentChildren;
}

export function Fold({ title, open, children }: Props) {
  return (
    <details class="fold" open={open}>
      <summary>
        {title}
        <ChevronDown />
      </summary>
      <div class="stack">{children}</div>
    </details>
  );
}
