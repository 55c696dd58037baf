import { useEffect, useState } from "preact/hooks";

const RETRY_MS = 2000;

/** Undefined until it has loaded. A failed load is tried again, since Wi-Fi comes and goes. */
export function useLoaded<Value>(load: () => Promise<Value>): Value | undefined {
  const [loaded, setLoaded] = useState<Value>();
  useEffect(() => {
    let wanted = true;
    const attempt = () => {
      if (!wanted) return;
      load().then(
        (value) => wanted && setLoaded(() => value),
        () => setTimeout(attempt, RETRY_MS),
      );
    };
    attempt();
    return () => {
      wanted = false;
    };
  }, [load]);
  return loaded;
}
