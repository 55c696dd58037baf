import { t } from "@lingui/core/macro";
import { language } from "./ui/language";
import { once } from "./ui/once";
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
  /** A request that is sent again with the same key does nothing more. */
  key?: string;
  /** For what takes longer than a move, such as reading a file. */
  patienceMs?: number;
}

const PATIENCE_MS = 10_000;
const BUSY = 429;
const WAITS_WHEN_BUSY = [1, 3, 6, 10, 10, 15, 15, 20, 20, 20];
/** What a proxy says when mapnight isn't behind it. */
const NOT_THERE = [502, 503, 504];

/** `crypto.randomUUID` doesn't exist over plain HTTP, which is how phones reach us. */
export function randomKey(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

export const householdKey = () => recall<string | null>("household", null);

/** With no key, the server gives back the one in its cookie, or else a new one. */
export async function keepHouseholdKey(key: string | null): Promise<string> {
  const kept = await whole((await request("/api/household/key", { body: { key } })).json());
  remember("household", kept.key);
  return kept.key;
}

const renewHouseholdKey = once(() => keepHouseholdKey(householdKey()));

/** The last request with a body, until it is answered. To repeat it is then to retry it. */
let unanswered: { request: string; key: string } | undefined;

export async function send(address: string, call: Call = {}): Promise<Response> {
  const renewal = renewHouseholdKey();
  renewal.catch(() => t`It is tried again with the next request.`);
  const household = householdKey() ?? (await renewal);
  if (call.key || call.body === undefined || call.body instanceof Blob) {
    return request(address, call, household);
  }
  const asked = JSON.stringify([call.method, address, call.body]);
  if (unanswered?.request !== asked) unanswered = { request: asked, key: randomKey() };
  const { key } = unanswered;
  const response = await request(address, { ...call, key }, household);
  if (unanswered?.key === key) unanswered = undefined;
  return response;
}

async function request(address: string, call: Call, household?: string): Promise<Response> {
  const { method, body, token, key, patienceMs = PATIENCE_MS } = call;
  const headers = new Headers({ "X-Language": language });
  if (household) headers.set("X-Household", household);
  if (token) headers.set("Authorization", `Bearer ${token}`);
  if (key) headers.set("Idempotency-Key", key);
  const patience = new AbortController();
  setTimeout(() => patience.abort(), patienceMs);
  const response = await fetch(address, {
    method: method ?? (body === undefined ? "GET" : "POST"),
    headers,
    body: body === undefined || body instanceof Blob ? body : JSON.stringify(body),
    signal: patience.signal,
  }).catch(() => null);
  if (response?.ok) return response;
  const needsPassphrase = response?.headers.get("WWW-Authenticate") === "Passphrase";
  if (needsPassphrase && (await gainEntry(household))) return request(address, call, household);
  throw await refusalIn(response);
}

/** Requests that are turned away together share one dialog. */
let entering: Promise<boolean> | undefined;

function gainEntry(household?: string): Promise<boolean> {
  const knock = (passphrase: string) =>
    request("/api/passphrase", { body: { passphrase } }, household);
  entering ??= import("./ui/PassphraseDialog")
    .then(({ askPassphrase }) => askPassphrase(knock))
    .finally(() => {
      entering = undefined;
    });
  return entering;
}

async function refusalIn(response: Response | null): Promise<Refusal> {
  const detail: unknown = (await response?.json().catch(() => null))?.detail;
  if (response && typeof detail === "string") return new Refusal(response.status, detail);
  if (response && !NOT_THERE.includes(response.status)) {
    const words = t`The server answered with error ${{ status: response.status }}. Tell whoever runs it.`;
    return new Refusal(response.status, words);
  }
  return new Refusal(
    UNREACHABLE,
    t`Can’t reach mapnight. Check the Wi-Fi, and that it is running.`,
  );
}

export async function api<Answer>(address: string, call?: Call): Promise<Answer> {
  return whole((await send(address, call)).json());
}

/** An answer that breaks off, or is too slow in coming, is as good as none. */
export async function whole<Body>(reading: Promise<Body>): Promise<Body> {
  try {
    return await reading;
  } catch {
    throw await refusalIn(null);
  }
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
