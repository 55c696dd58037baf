/** The shapes of the pieces, fetched once for each cut. */

import { createContext } from "preact";
import { useContext } from "preact/hooks";
import { api } from "../../api";
import type * as Generated from "../../generated/jigsaw";
import { once } from "../../ui/once";
import { useLoaded } from "../../ui/useLoaded";

export type Shape = Generated.Shape & { path: string };
export type Puzzle = Omit<Generated.Puzzle, "pieces"> & { pieces: Shape[] };
export type Bounds = Shape["bounds"];

async function fetchCut(cut: string): Promise<Puzzle> {
  const puzzle = await api<Generated.Puzzle>(`/api/games/jigsaw/cuts/${cut}`);
  const pieces = puzzle.pieces.map((shape) => ({ ...shape, path: `M${shape.outline.join(" ")}Z` }));
  return { ...puzzle, pieces };
}

const LOADERS = { short: once(() => fetchCut("short")), full: once(() => fetchCut("full")) };

export function useCut(cut: keyof typeof LOADERS = "short"): Puzzle | undefined {
  return useLoaded(LOADERS[cut]);
}

export const PuzzleContext = createContext<Puzzle | null>(null);

export function usePuzzle(): Puzzle {
  return useContext(PuzzleContext) as Puzzle;
}

export function useShape(piece: string): Shape | undefined {
  return usePuzzle().pieces.find((shape) => shape.id === piece);
}

export function viewBox([left, top, right, bottom]: Bounds): string {
  return `${left} ${top} ${right - left} ${bottom - top}`;
}
