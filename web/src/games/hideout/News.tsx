import "./News.css";
import { useEffect, useState } from "preact/hooks";
import { Exchange, saidIn } from "./Exchange";
import { useDesk } from "./useDesk";

const SHOWN_MS = 5000;

/** The latest answer, for a moment. */
export function News() {
  const { view, seat } = useDesk();
  // On a shared screen, an answer in someone's own words comes while its asker looks away.
  const latest = view.log.at(-1);
  const askedThisTurn = view.phase.type === "acting" && view.phase.asked;
  const missed = askedThisTurn && latest?.asker === seat && latest.question.type === "free";
  const [read, setRead] = useState(view.log.length - Number(missed));
  useEffect(() => {
    const timer = setTimeout(() => setRead(view.log.length), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [view.log.length]);

  return (
    <div class="ho-news" role="status">
      {latest && view.log.length > read && <Exchange key={view.log.length} said={saidIn(latest)} />}
    </div>
  );
}
