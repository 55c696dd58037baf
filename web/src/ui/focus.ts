/** Never takes the focus from something that the player is using. */
export function offerFocus(element: HTMLElement | null): void {
  const active = document.activeElement;
  if (active === document.body || active?.closest("[inert]")) {
    element?.focus({ preventScroll: true });
  }
}
