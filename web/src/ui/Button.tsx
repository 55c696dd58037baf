import "./Button.css";
import type { ComponentProps } from "preact";
import { useEffect, useRef } from "preact/hooks";

type Props = Omit<ComponentProps<"button">, "ref"> & {
  look?: "main" | "outline" | "plain" | "round";
  /** Takes the focus when it appears, so that a game can be played with Enter alone. */
  next?: boolean;
};

export function Button({ look = "outline", next = false, class: extra = "", ...rest }: Props) {
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (next) offerFocus(button.current);
  }, [next]);
  return <button type="button" ref={button} class={`button ${look} ${extra}`} {...rest} />;
}

/** Never takes the focus from something that the player is using. */
export function offerFocus(element: HTMLElement | null): void {
  const active = document.activeElement;
  if (active === document.body || active?.closest("[inert]")) {
    element?.focus({ preventScroll: true });
  }
}

type IconButtonProps = Omit<Props, "look"> & { label: string };

export function IconButton({ label, ...rest }: IconButtonProps) {
  return <Button look="round" aria-label={label} title={label} {...rest} />;
}
