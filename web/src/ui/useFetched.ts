import { useEffect, useState } from "preact/hooks";

/** What a page is about: undefined on its way, then itself or why not. The page may change it. */
export function useFetched<Value>(
  load: () => Promise<Value>,
): [Value | Error | undefined, (value: Value) => void] {
  const [fetched, setFetched] = useState<Value | Error>();
  useEffect(() => {
    load().then(setFetched, setFetched);
  }, [load]);
  return [fetched, setFetched];
}
