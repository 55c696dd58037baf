import "./PieceChoices.css";
import { ArrowLeftRight } from "lucide-preact";
import type { ComponentChildren } from "preact";
import type { View } from "../../../generated/jigsaw";
import { LoosePiece } from "../pieces/Piece";
import { copiesHeld, type JigsawOffer, puzzlerAt, useJigsaw } from "../table";
import { PieceButton } from "./PieceButton";
import { WayOut } from "./WayOut";

const FEW = 4;
const ONE_ROW = 6;
const TWO_ROWS = 14;

interface Props {
  offers: JigsawOffer[];
  children?: ComponentChildren;
}

/** Pieces to pick from. Those that the player needs, or can spare, come first and glow. */
export function PieceChoices({ offers, children }: Props) {
  const { view } = useJigsaw();
  const { phase } = view;
  const pieces = bestFirst(offers, view);
  const across = pieces.length > ONE_ROW ? Math.ceil(pieces.length / 2) : pieces.length;
  const amount = amountOf(pieces.length);
  return (
    <div class="jig-choices">
      <div class="jig-pieces" data-amount={amount} style={{ "--across": across }}>
        {pieces.map((each, index) => (
          <PieceButton key={each.piece} {...each} small={amount !== "few"} next={index === 0} />
        ))}
      </div>
      <div class="jig-aside">
        {phase.type === "paying" && (
          <div class="jig-wanted" data-launch={phase.piece}>
            <ArrowLeftRight />
            <LoosePiece piece={phase.piece} small />
          </div>
        )}
        {children}
        <WayOut />
      </div>
    </div>
  );
}

function bestFirst(offers: JigsawOffer[], view: View) {
  const mine = puzzlerAt(view, view.turn ?? 0);
  const gaining = ["collecting", "taking", "swapping"].includes(view.phase.type);
  const pieces = offers.flatMap((offer) => {
    if (!("piece" in offer.action)) return [];
    const { piece } = offer.action;
    const spare = copiesHeld(mine, piece) > (gaining ? 0 : 1);
    return { offer, piece, spare, glows: gaining ? !spare : spare };
  });
  const best = pieces.filter(({ glows }) => glows);
  // Gold means "act here", so something always has it.
  if (best.length === 0) return pieces.map((each) => ({ ...each, glows: true }));
  return [...best, ...pieces.filter(({ glows }) => !glows)];
}

function amountOf(pieces: number) {
  if (pieces <= FEW) return "few";
  return pieces <= TWO_ROWS ? "some" : "many";
}
