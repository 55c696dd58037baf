import type { Choices } from "../ui/choices";

/** For an option that caps something: none, the usual amounts, and any other that is chosen. */
export function limits(
  usual: number[],
  unit: string,
  chosen: number | null,
): Choices<number | null> {
  const amounts = new Set(chosen === null ? usual : [...usual, chosen]);
  const inOrder = [...amounts].sort((a, b) => a - b);
  return [[null, "None"], ...inOrder.map((each): [number, string] => [each, `${each} ${unit}`])];
}
