import "./NotebookPage.css";
import type { Face, Page } from "../../../generated/hideout";
import { Legend } from "../chart/Legend";
import { handheld } from "../layouts";
import { stillPossible } from "../pages";
import { PlaceList } from "../panels/PlaceList";
import { SuitMark } from "../SuitMark";
import type { Suit } from "../table";
import { useDesk } from "../useDesk";
import { ClueLine } from "./ClueLine";
import { Note } from "./Note";
import { PlacesLeft } from "./PlacesLeft";
import { SearchButton } from "./SearchButton";

const FEW_ENOUGH_TO_LIST = 40;
const SUITS_TELL: [Suit, string][] = [
  ["diamonds", "north, south, east or west of you"],
  ["clubs", "whether your hop got you closer"],
  ["hearts", "about the letters of its name"],
  ["spades", "about the place itself"],
];

export function NotebookPage({ page }: { page: Page }) {
  const { view, lifted, pick } = useDesk();
  const left = stillPossible(page);
  return (
    <>
      <h2>Where is {view.roster[page.opponent]?.name} hiding?</h2>
      <PlacesLeft count={left.length} />
      {lifted && <Preview face={lifted} />}
      {page.lines.length === 0 && !lifted && <NoCluesYet />}
      <ol>
        {page.lines.map(({ clue: number, left }) => {
          const clue = view.log[number];
          return clue && <ClueLine key={number} clue={clue} left={left} />;
        })}
      </ol>
      {left.length <= FEW_ENOUGH_TO_LIST && (
        <>
          <h3 class="eyebrow">Still possible</h3>
          <PlaceList places={left} onPick={(place) => pick({ place, panel: "place" })} />
        </>
      )}
      <footer>
        {!handheld.value && <Legend />}
        <SearchButton />
        <Note page={page} />
      </footer>
    </>
  );
}

function NoCluesYet() {
  return (
    <div class="ho-no-clues">
      <p>No clues yet. Your cards can ask…</p>
      <ul>
        {SUITS_TELL.map(([suit, tells]) => (
          <li key={suit}>
            <SuitMark suit={suit} /> <span class="unseen">{suit}: </span>
            {tells}
          </li>
        ))}
      </ul>
    </div>
  );
}

const PREVIEWS: Record<Suit, string> = {
  clubs: "After you hop, you can ask whether you got closer.",
  diamonds: "You can ask if it is north, south, east or west of you.",
  hearts: "You can ask about the name’s letters, length or words.",
  spades: "You can ask a yes-or-no question about the place itself.",
};

/** What the lifted card would do. */
function Preview({ face }: { face: Face }) {
  return (
    <p class="ho-preview">
      <SuitMark suit={face.card.suit} /> {PREVIEWS[face.card.suit]}
      {face.private && " Only you hear the answer."}
      {face.again && " Then you go again."}
    </p>
  );
}
