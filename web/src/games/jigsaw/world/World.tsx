import "./World.css";
import { useBox } from "../../../ui/useBox";
import { useJigsaw } from "../table";
import { Board } from "./Board";
import { CloseUp } from "./CloseUp";
import { Homes } from "./Homes";
import { Pin } from "./Pin";
import { Shelf } from "./Shelf";
import { Spaces } from "./Spaces";

/** The featured player's map, drawn large, and what they keep beside it. */
export function World({ seat }: { seat: number }) {
  const { phase, options, turn } = useJigsaw().view;
  const box = useBox<HTMLDivElement>();
  const hasShelf = !options.together || options.must_connect;
  return (
    <div ref={box.ref} class="jig-world" style={box.style}>
      <div class="jig-frame">
        <Board key={options.together ? "ours" : seat} seat={seat} />
        <Homes seat={seat} />
        {phase.type === "placing" && turn === seat && <Spaces tried={phase.tried} />}
        {phase.type === "answering" && phase.tapping?.type === "on-the-map" && (
          <CloseUp choices={phase.choices} map={phase.tapping} />
        )}
        {"solution" in phase && <Pin solution={phase.solution} />}
      </div>
      {hasShelf && <Shelf seat={seat} />}
    </div>
  );
}
