import "./Field.css";
import type { ComponentChildren } from "preact";

interface Props {
  label: string;
  hint?: string;
  children: ComponentChildren;
}

/** A label above whatever is typed into. */
export function Field({ label, hint, children }: Props) {
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: the control is among the children
    <label class="field">
      <span>{label}</span>
      {children}
      {hint && <span class="hint">{hint}</span>}
    </label>
  );
}
