/** The token by which each room knows this device. */

import { recall, remember } from "../ui/storage";

export function tokenFor(code: string): string | null {
  return recall<string | null>(`token:${code}`, null);
}

export function keepToken(code: string, token: string | null): void {
  remember(`token:${code}`, token);
}
