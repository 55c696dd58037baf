/** A room's WebSocket. Whatever is asked on it may get no answer, since it can die unnoticed. */

import Socket from "partysocket/ws";
import { Refusal } from "../api";
import type { Pulse } from "../generated/room";
import { wait } from "../wait";
import type { Room } from "./table";

const PATIENCE_MS = { pulse: 2000, action: 1000 };

export interface Submission {
  id: string;
}

interface Refused {
  id: string | null;
  status: number;
  detail: string;
}

export class Wire {
  private readonly socket: Socket;
  private readonly unanswered = new Map<string | null, (outcome: Room | Refusal) => void>();
  private onPulse?: (pulse: Pulse) => void;

  constructor(
    address: string,
    token: () => string | null,
    private readonly onRoom: (room: Room) => void,
  ) {
    const live = `${location.origin.replace("http", "ws")}${address}/live`;
    this.socket = new Socket(live, [], { minReconnectionDelay: 500, maxReconnectionDelay: 5000 });
    this.socket.onopen = () => this.send({ token: token() });
    this.socket.onmessage = ({ data }) => this.hear(JSON.parse(data));
  }

  get isOpen(): boolean {
    return this.socket.readyState === Socket.OPEN;
  }

  reconnect(): void {
    this.socket.reconnect();
  }

  close(): void {
    this.socket.close();
  }

  async pulse(): Promise<Pulse | undefined> {
    if (!this.isOpen) return undefined;
    const answer = new Promise<Pulse>((resolve) => {
      this.onPulse = resolve;
    });
    this.send("pulse");
    return Promise.race([answer, wait(PATIENCE_MS.pulse)]);
  }

  /** The room once this action is stored. Throws a `Refusal`, as a request would. */
  async act(submission: Submission): Promise<Room | undefined> {
    if (!this.isOpen) return undefined;
    const answer = new Promise<Room | Refusal>((resolve) => {
      this.unanswered.set(submission.id, resolve);
    });
    this.send(submission);
    const outcome = await Promise.race([answer, wait(PATIENCE_MS.action)]);
    this.unanswered.delete(submission.id);
    if (outcome instanceof Refusal) throw outcome;
    return outcome;
  }

  private send(message: unknown): void {
    this.socket.send(JSON.stringify(message));
  }

  private hear(message: Room | Pulse | Refused): void {
    if ("phase" in message) {
      this.onRoom(message);
      this.unanswered.get(message.acted)?.(message);
    } else if ("present" in message) {
      this.onPulse?.(message);
    } else {
      this.unanswered.get(message.id)?.(new Refusal(message.status, message.detail));
    }
  }
}
