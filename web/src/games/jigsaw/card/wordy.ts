const WORDY = 200;

/** Whether a card, as in a household's own deck, has more words than fit at the usual size. */
export function isWordy(...texts: (string | null)[]): boolean {
  return texts.join("").length > WORDY;
}
