import "./Logo.css";
// Inline, so that it shows on the notice that the network is down.
import moon from "../art/logo.svg?inline";
import { Link } from "./Link";

export function Logo() {
  return (
    <Link to="/" class="logo">
      <img src={moon} alt="" />
      mapnight
    </Link>
  );
}
