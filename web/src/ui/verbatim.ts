/** Auto-correct rewrites the names of people and places. */
export const VERBATIM = {
  autocomplete: "off",
  autocorrect: "off",
  autocapitalize: "words",
  spellcheck: false,
  dir: "auto",
} as const;
