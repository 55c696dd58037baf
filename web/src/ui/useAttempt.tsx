import "./useAttempt.css";
import { useState } from "preact/hooks";
import { reasonFor } from "./words";

/** Runs one request at a time. Why it failed stays in sight, since it says what to mend. */
export function useAttempt() {
  const [busy, setBusy] = useState(false);
  const [failure, setFailure] = useState<{ title?: string; reason: string }>();
  const attempt = async (work: () => Promise<unknown>, title?: string) => {
    if (busy) return;
    setBusy(true);
    setFailure(undefined);
    try {
      await work();
    } catch (error) {
      setFailure({ title, reason: reasonFor(error) });
    }
    setBusy(false);
  };
  const refusal = failure && (
    <p class="refusal" role="alert">
      {failure.title && <strong>{failure.title}</strong>}
      {failure.reason}
    </p>
  );
  return { attempt, busy, refusal };
}
