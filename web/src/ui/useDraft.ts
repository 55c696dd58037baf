import { useState } from "preact/hooks";
import { recall, remember } from "./storage";

/** What is being typed, which survives a reload. It is dropped when `occasion` changes. */
export function useDraft<Value>(
  name: string,
  occasion: string,
  blank: Value,
): [Value, (value: Value) => void] {
  const [draft, setDraft] = useState(() => recall(`draft:${name}`, { occasion, value: blank }));
  const write = (value: Value) => {
    remember(`draft:${name}`, { occasion, value });
    setDraft({ occasion, value });
  };
  return [draft.occasion === occasion ? draft.value : blank, write];
}
