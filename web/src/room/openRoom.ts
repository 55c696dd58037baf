import { api } from "../api";
import { go } from "../router";
import { keepToken } from "./tokens";

export async function openRoom(game: string, options?: object): Promise<void> {
  const { code, token } = await api<{ code: string; token: string }>("/api/rooms", {
    body: { game, options },
  });
  keepToken(code, token);
  go(`/room/${code}`);
}
