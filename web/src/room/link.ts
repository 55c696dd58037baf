/** The line to one room. It uses the WebSocket, and falls back on requests when that is silent. */

import { signal } from "@preact/signals";
import { api, Refusal, randomKey, send, UNREACHABLE } from "../api";
import type { Arrival, Command, Pulse } from "../generated/room";
import { explain } from "../ui/Toast";
import { wait } from "../wait";
import type { Room } from "./table";
import { keepToken, tokenFor } from "./tokens";
import { type Submission, Wire } from "./wire";

const PULSE_MS = { withSocket: 5000, without: 800 };
const RESEND = { times: 20, everyMs: 1000 };
const DOUBLE_TAP_MS = 300;

const NO_ROOM_TO_SHOW = [404, 410];

export class RoomLink {
  readonly room = signal<Room | null>(null);
  readonly present = signal<number[] | null>(null);
  readonly offline = signal(false);
  /** Why this room can't be shown at all. */
  readonly refusal = signal<string | null>(null);
  /** True from a move until a second tap could no longer be part of the same double tap. */
  readonly settling = signal(false);
  receivedAt = 0;

  private readonly address: string;
  private readonly wire: Wire;
  private readonly closing = new AbortController();
  private token: string | null;
  private moving = false;

  constructor(
    readonly code: string,
    { anonymous }: { anonymous: boolean },
  ) {
    this.address = `/api/rooms/${encodeURIComponent(code)}`;
    this.token = anonymous ? null : tokenFor(code);
    this.wire = new Wire(
      this.address,
      () => this.token,
      (room) => this.accept(room),
    );
    const { signal: untilClosed } = this.closing;
    document.addEventListener("visibilitychange", () => this.pulse(), { signal: untilClosed });
    for (const change of ["online", "offline"]) {
      window.addEventListener(change, () => this.pulse(), { signal: untilClosed });
    }
    void this.keepPulsing();
  }

  close(): void {
    this.closing.abort();
    this.wire.close();
  }

  async act(submission: object, { isExtra }: { isExtra: boolean }): Promise<boolean> {
    const body = { id: randomKey(), ...submission };
    if (isExtra) return this.submit(body);
    if (this.moving) return false;
    this.moving = true;
    this.settling.value = true;
    setTimeout(() => {
      this.settling.value = false;
    }, DOUBLE_TAP_MS);
    const accepted = await this.submit(body);
    this.moving = false;
    return accepted;
  }

  command(command: Command): Promise<boolean> {
    return this.post("commands", command);
  }

  async post(
    route: "commands" | "start" | "hurry" | "rematch" | "game",
    body = {},
  ): Promise<boolean> {
    const room = await this.call<Room>(`/${route}`, body).catch(explain);
    if (room) this.accept(room);
    return room !== undefined;
  }

  async sit(arrival: Arrival): Promise<boolean> {
    const seated = await this.call<{ token: string }>("/seats", arrival).catch(explain);
    if (!seated) return false;
    if (seated.token !== this.token) this.adoptToken(seated.token);
    await this.pulse();
    return true;
  }

  download(route: string): Promise<Response> {
    return send(`${this.address}/${route}`, { token: this.token });
  }

  /** The same id makes it safe to send again until it gets through. */
  private async submit(body: Submission): Promise<boolean> {
    for (let sent = 1; ; sent++) {
      try {
        const room = sent === 1 ? await this.wire.act(body) : undefined;
        this.accept(room ?? (await this.call<Room>("/actions", body)));
        return true;
      } catch (error) {
        const lost = error instanceof Refusal && error.status === UNREACHABLE;
        if (!lost || sent === RESEND.times) {
          explain(error);
          return false;
        }
        this.offline.value = true;
        await wait(RESEND.everyMs);
      }
    }
  }

  private call<Answer>(route: string, body?: unknown): Promise<Answer> {
    return api<Answer>(`${this.address}${route}`, { body, token: this.token });
  }

  private adoptToken(token: string | null): void {
    this.token = token;
    keepToken(this.code, token);
    this.wire.reconnect();
  }

  /** A late frame never replaces a newer one, nor does one that was sent before we sat down. */
  private accept(room: Room): void {
    this.offline.value = false;
    const shown = this.room.peek();
    if (!this.isForUs(room)) return;
    if (shown && this.isForUs(shown) && room.seq <= shown.seq) return;
    this.receivedAt = performance.now();
    this.room.value = room;
  }

  private isForUs(room: Room): boolean {
    return (room.device === null) === (this.token === null);
  }

  private async keepPulsing(): Promise<void> {
    while (!this.closing.signal.aborted) {
      await this.pulse(await this.wire.pulse());
      await wait(this.wire.isOpen ? PULSE_MS.withSocket : PULSE_MS.without);
    }
  }

  private async pulse(heard?: Pulse): Promise<void> {
    try {
      const { seq, present } = heard ?? (await this.call<Pulse>("/pulse"));
      this.offline.value = false;
      if (String(present) !== String(this.present.peek())) this.present.value = present;
      const shown = this.room.peek();
      const behind = !shown || shown.seq < seq || !this.isForUs(shown);
      if (behind) this.accept(await this.call<Room>(""));
    } catch (error) {
      this.noteFailure(error);
    }
  }

  private noteFailure(error: unknown): void {
    if (error instanceof Refusal && error.status === 401) {
      this.adoptToken(null);
    } else if (error instanceof Refusal && NO_ROOM_TO_SHOW.includes(error.status)) {
      this.refusal.value = error.message;
      this.close();
    } else {
      this.offline.value = true;
    }
  }
}
