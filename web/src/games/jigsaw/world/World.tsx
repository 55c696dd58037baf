import "./World.css";
import { useJigsaw } from "../table";
import { Board } from "./Board";
import { Homes } from "./Homes";
import { Pin } from "./Pin";
import { Shelf } from "./Shelf";

/** The featured player's map, drawn large, and what they keep beside it. */
export function World({ seat }: { seat: number }) {
  const { phase } = useJigsaw().view;
  return (
    <div class="jig-world">
      <div class="jig-frame">
        <Board key={seat} seat={seat}>
          <Homes seat={seat} />
        </Board>
        {"solution" in phase && <Pin solution={phase.solution} />}
      </div>
      <Shelf seat={seat} />
    </div>
  );
}
