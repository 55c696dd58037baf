import "./Problems.css";
import { TriangleAlert } from "lucide-preact";
import type { Problem } from "../generated/library";
import { Fold } from "../ui/Fold";
import { counted } from "../ui/words";

export function Problems({ problems, more }: { problems: Problem[]; more: number }) {
  if (problems.length === 0) return null;
  const title = (
    <>
      <TriangleAlert /> {counted(problems.length + more, "thing")} to check in the file
    </>
  );
  return (
    <div class="item-problems">
      <Fold title={title} open>
        {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so keys must reach it */}
        <ul tabIndex={0} aria-label="Things to check">
          {problems.map(({ line, message }, index) => (
            <li key={index}>
              {line && <strong>Line {line}: </strong>}
              {message}
            </li>
          ))}
          {more > 0 && <li>… and {more.toLocaleString("en-GB")} more.</li>}
        </ul>
      </Fold>
    </div>
  );
}
