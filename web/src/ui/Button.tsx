import "./Button.css";
import type { ComponentProps } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { offerFocus } from "./focus";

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

type IconButtonProps = Omit<Props, "look"> & { label: string };

export function IconButton({ label, ...rest }: IconButtonProps) {
  return <Button look="round" aria-label={label} title={label} {...rest} />;
}
