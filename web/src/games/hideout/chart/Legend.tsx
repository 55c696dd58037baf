import "./Legend.css";

export function Legend() {
  return (
    <ul class="ho-legend" aria-label="Key to the map">
      <li data-shows="shade">Ruled out</li>
      <li data-shows="lit">You can hop here</li>
    </ul>
  );
}
