import { recall, remember } from "./ui/storage";
import { wait } from "./wait";

export const UNREACHABLE = 0;

/** The server's own words on why it said no. */
export class Refusal extends Error {
  constructor(
    readonly status: number,
    detail: string,
  ) {
    super(detail);
  }
}

interface Call {
  method?: "GET" | "POST" | "PUT" | "DELETE";
  body?: unknown;
  token?: string | null;
  /** For what takes longer than a move, such as reading a file. */
  patienceMs?: number;
}

const PATIENCE_MS = 10_000;
const BUSY = 429;
const WAITS_WHEN_BUSY = [1, 3, 6, 10, 10, 15, 15, 20, 20, 20];

/** `crypto.randomUUID` doesn't exist over plain HTTP, which is how phones reach us. */
export function randomKey(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

const household = recall("household", randomKey());
remember("household", household);

export async function send(address: string, call: Call = {}): Promise<Response> {
  const { method, body, token, patienceMs = PATIENCE_MS } = call;
  const headers = new Headers({ "X-Household": household });
  if (token) headers.set("Authorization", `Bearer ${token}`);
  const response = await fetch(address, {
    method: method ?? (body === undefined ? "GET" : "POST"),
    headers,
    body: body === undefined || body instanceof Blob ? body : JSON.stringify(body),
    signal: AbortSignal.timeout(patienceMs),
  }).catch(() => null);
  if (response?.ok) return response;
  const detail: unknown = (await response?.json().catch(() => null))?.detail;
  if (response && typeof detail === "string") throw new Refusal(response.status, detail);
  throw new Refusal(UNREACHABLE, "Can’t reach mapnight. Check the Wi-Fi, and that it is running.");
}

export async function api<Answer>(address: string, call?: Call): Promise<Answer> {
  return (await send(address, call)).json();
}

/** For work that the server does a few at a time: a whole class may ask at once. */
export async function whenFree<Answer>(ask: () => Promise<Answer>): Promise<Answer> {
  for (const seconds of WAITS_WHEN_BUSY) {
    try {
      return await ask();
    } catch (error) {
      if (!(error instanceof Refusal && error.status === BUSY)) throw error;
    }
    // Scattered, or those who were turned away together would all come back together.
    await wait(seconds * 1000 * (0.5 + Math.random()));
  }
  return ask();
}
