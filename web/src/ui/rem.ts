/** For sizing in script what style sheets size in `rem`, which grows with the screen. */
export function remPixels(): number {
  return Number.parseFloat(getComputedStyle(document.documentElement).fontSize);
}
