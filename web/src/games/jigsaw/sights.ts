const DRAWINGS = import.meta.glob<string>("../../art/sights/*.svg", {
  eager: true,
  import: "default",
});

export function drawingAddress(drawing: string): string | undefined {
  return DRAWINGS[`../../art/sights/${drawing}.svg`];
}
