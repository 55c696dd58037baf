import { api, send, whenFree } from "../api";
import type { Item, Opened } from "../generated/library";
import { saveAs } from "../ui/download";
import { capitalised, counted } from "../ui/words";

export type Shelf = "deck" | "map";

export const LONGEST_NAME = 60;
export const FEWEST_PLACES = 8;

const LARGEST_FILE_MB = 20;
const SLOWLY = { patienceMs: 200_000 };

export const listItems = () => api<Item[]>("/api/library");
export const openItem = (id: string) => api<Opened>(`/api/library/${id}`, SLOWLY);

export function shelfOf(item: Item): Shelf {
  return item.kind === "deck" ? "deck" : "map";
}

export function sizeOf(item: Item): string {
  return counted(item.count, item.kind === "deck" ? "question" : "place");
}

export function isPlayable(item: Item): boolean {
  return item.count >= (item.kind === "deck" ? 1 : FEWEST_PLACES);
}

export async function upload(shelf: Shelf, file: Blob, name: string): Promise<Item> {
  // The server would refuse it too, but a browser that is cut off mid-upload never hears why.
  if (file.size > LARGEST_FILE_MB * 1e6) {
    throw new Error(`The file is over ${LARGEST_FILE_MB} MB. Split it, or save a smaller copy.`);
  }
  const address = `/api/library/files/${shelf}?${new URLSearchParams({ name })}`;
  return whenFree(() => api<Item>(address, { body: file, ...SLOWLY }));
}

export function nameFrom(file: File): string {
  const words = file.name.replace(/(\.geo)?\.\w+$/, "").replace(/[-_]+/g, " ");
  return capitalised(words);
}

export async function exportItem(item: Item): Promise<void> {
  const file = await whenFree(() => send(`/api/library/${item.id}/export`, SLOWLY));
  await saveAs(file, `${item.name}.${item.kind === "picture" ? "json" : "csv"}`);
}
