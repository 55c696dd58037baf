/** Reading the board, for drawing it. The server still judges every move. */

import type { Board, Place, Point, View } from "../../generated/hideout";

export const HOP = 100;

const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

export function columnName(column: number): string {
  return "A".repeat(Math.floor(column / LETTERS.length)) + LETTERS[column % LETTERS.length];
}

export function squareName({ x, y }: Point): string {
  return columnName(Math.floor(x / HOP)) + (Math.floor(y / HOP) + 1);
}

export function placeName(board: Board, place: number): string {
  return board.places[place]?.[0] ?? "";
}

export function pointOf([, x, y]: Place): Point {
  return { x, y };
}

/** Where a pawn put down here would stand. */
export function footing(board: Board, { x, y }: Point): Point {
  const along = (length: number, squares: number) => {
    const inside = Math.min(Math.floor(length), squares * HOP - 1);
    return board.measure === "ruler" ? inside : (Math.floor(inside / HOP) + 0.5) * HOP;
  };
  return { x: along(x, board.columns), y: along(y, board.rows) };
}

export interface Reach {
  from: Point;
  hops: number;
}

export function isLit(board: Board, { from, hops }: Reach, { x, y }: Point): boolean {
  const onBoard = x >= 0 && y >= 0 && x < board.columns * HOP && y < board.rows * HOP;
  const [across, down] = [Math.abs(x - from.x), Math.abs(y - from.y)];
  const far = board.measure === "ruler" ? Math.hypot(across, down) : Math.max(across, down);
  return onBoard && far <= hops * HOP;
}

/** The spots a whole number of squares away, row by row, whether lit or not. */
export function spotsRound({ from, hops }: Reach): Point[] {
  const steps = Array.from({ length: 2 * hops + 1 }, (_, step) => (step - hops) * HOP);
  return steps.flatMap((down) => steps.map((across) => ({ x: from.x + across, y: from.y + down })));
}

export function placesOnSquare(board: Board, spot: Point): number[] {
  const square = squareName(spot);
  return board.places.flatMap((place, id) => (squareName(pointOf(place)) === square ? [id] : []));
}

export function nearestPlace(board: Board, { x, y }: Point, within: number): number | null {
  const distances = board.places.map((place) => Math.hypot(place[1] - x, place[2] - y));
  const least = Math.min(...distances);
  return least <= within ? distances.indexOf(least) : null;
}

/** The seat whose pawn this one places at the start. */
export function neighbourOf(seat: number | null, { seekers }: View): number {
  return ((seat ?? 0) + seekers.length - 1) % seekers.length;
}
