import { effect, type Signal, signal } from "@preact/signals";

// A browser may refuse storage, or run out of it. Values then last until the page closes.
const unsaved = new Map<string, string>();

export function recall<Value>(key: string, fallback: Value): Value {
  try {
    const stored = unsaved.get(key) ?? localStorage.getItem(`mapnight:${key}`);
    return stored === null ? fallback : JSON.parse(stored);
  } catch {
    return fallback;
  }
}

export function remember(key: string, value: unknown): void {
  try {
    localStorage.setItem(`mapnight:${key}`, JSON.stringify(value));
  } catch {
    unsaved.set(key, JSON.stringify(value));
  }
}

export function remembered<Value>(key: string, fallback: Value): Signal<Value> {
  const value = signal(recall(key, fallback));
  effect(() => remember(key, value.value));
  return value;
}
