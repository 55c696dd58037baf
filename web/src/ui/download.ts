import { whole } from "../api";

/** A plain link can't carry a token, so such files are fetched first and then saved. */
export async function saveAs(file: Response, name: string): Promise<void> {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(await whole(file.blob()));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
