/** Which names a map prints, and where. */

import { AROUND, CENTRED, Typesetter, type Wish } from "../../../map/labels";
import { type Bounds, boxRound, overlaps, type Point } from "../../../map/viewport";
import type { Cells } from "./Cells";
import type { PlacedCaption } from "./captions";
import { MARKS, type Mark } from "./marks";

export interface Dot {
  name: string;
  at: Point;
  mark: Mark;
}

export interface Label {
  kind: Mark | "sea";
  wish: Wish;
  box: Bounds;
}

/** In pixels. */
interface Scene {
  page: Bounds;
  /** Pawns and whatever else stands on the map. */
  pieces: Bounds[];
  dotRadius: number;
  size: number;
  cells: Cells | undefined;
}

const SANS = '{} "Figtree Variable", sans-serif';
const FONTS: Record<Label["kind"], string> = {
  picked: `750 ${SANS}`,
  possible: `750 ${SANS}`,
  plain: `600 ${SANS}`,
  crossed: `500 ${SANS}`,
  out: `500 ${SANS}`,
  sea: 'italic 450 {} "Fraunces Variable", serif',
};
/** The share of the map that names may cover before those of each kind are left off. */
const MOST_INK: Record<Label["kind"], number> = {
  picked: 1,
  possible: 0.2,
  plain: 0.17,
  crossed: 0.14,
  out: 0.14,
  sea: 0.14,
};
const MOST_SEAS = 9;
/** How far a name may stand off to clear a piece, in lines. */
const STAND_OFFS = [0, 1.25, 2.5];

/** Dots come best known first. A name may cover only a dot whose mark matters less. */
export function labelsFor(dots: Dot[], captions: PlacedCaption[], scene: Scene): Label[] {
  const typesetter = new Typesetter(scene.page, scene.pieces);
  const names = MARKS.flatMap((mark) => {
    const marked = dots.filter((dot) => dot.mark === mark);
    typesetter.keepClear(marked.map((dot) => boxRound(dot.at, scene.dotRadius)));
    return marked.flatMap((dot) => placeLabel(dot, typesetter, scene) ?? []);
  });
  const seas = captions.flatMap((caption) => seaLabel(caption, typesetter, scene) ?? []);
  return [...seas.slice(0, MOST_SEAS), ...names];
}

function placeLabel({ name, at, mark }: Dot, typesetter: Typesetter, scene: Scene) {
  const { cells, size, dotRadius, pieces } = scene;
  const setting = cells && mark !== "picked" ? cells.names : { sides: AROUND, size };
  if (!setting || (!cells && typesetter.inked > MOST_INK[mark])) return undefined;
  const wish = { ...setting, text: name, at, font: FONTS[mark] };
  const ringed = mark === "picked" || mark === "possible";
  const gap = dotRadius * (ringed ? 2 : 1) + 3;
  const underAPiece = pieces.some((piece) => overlaps(piece, boxRound(at, 0)));
  const mayStandOff = mark === "picked" || (underAPiece && !cells);
  const gaps = mayStandOff ? STAND_OFFS.map((lines) => gap + lines * size) : [gap];
  const box = typesetter.find(wish, gaps);
  return box && { kind: mark, wish, box };
}

function seaLabel({ style, text, at }: PlacedCaption, typesetter: Typesetter, { size }: Scene) {
  if (style !== "sea" || typesetter.inked >= MOST_INK.sea) return undefined;
  const wish = { text, at, font: FONTS.sea, size, sides: CENTRED };
  const box = typesetter.find(wish, [0]);
  return box && { kind: "sea" as const, wish, box };
}
