import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Loading, NotLoaded } from "./Notice";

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

/** Loads something only once, unless that fails. */
export function once<Value>(load: () => Promise<Value>): () => Promise<Value> {
  let pending: Promise<Value> | undefined;
  return () => {
    pending ??= load().catch((error) => {
      pending = undefined;
      throw error;
    });
    return pending;
  };
}

interface Props<Module> {
  load: () => Promise<Module>;
  children: (module: Module) => ComponentChildren;
}

/** A page whose code loads on demand. Browsers never retry a failed import without a reload. */
export function Later<Module>({ load, children }: Props<Module>) {
  const [module, setModule] = useState<Module | "failed">();
  useEffect(() => {
    load().then(setModule, () => setModule("failed"));
  }, [load]);
  if (module === "failed") {
    return <NotLoaded reason="Check the Wi-Fi, and that mapnight is running." />;
  }
  return module ? children(module) : <Loading />;
}
