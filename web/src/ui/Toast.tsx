import "./Toast.css";
import { signal } from "@preact/signals";
import { reasonFor } from "./words";

const SHOWN_MS = 5000;

const message = signal<string | null>(null);
let timer: number | undefined;

export function toast(text: string): void {
  message.value = text;
  clearTimeout(timer);
  timer = window.setTimeout(() => {
    message.value = null;
  }, SHOWN_MS);
}

/** Tells the player why a request failed. For use as `.catch(explain)`. */
export function explain(error: unknown): undefined {
  toast(reasonFor(error));
}

export function Toast() {
  return (
    <div class="toast" role="status">
      {message.value && <p>{message.value}</p>}
    </div>
  );
}
