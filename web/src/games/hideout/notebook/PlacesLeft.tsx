import "./PlacesLeft.css";

export function PlacesLeft({ count }: { count: number }) {
  return (
    <p class="ho-count">
      <b key={count}>{count}</b> {count === 1 ? "place" : "places"} left
    </p>
  );
}
