"""`mapnight map`."""

import typer

from mapnight.cli.checking import FileArgument, content_of, report
from mapnight.cli.console import JsonFlag, print_json

app = typer.Typer(help="Check your own map, or list the built-in ones.", no_args_is_help=True)


@app.command()
def check(file: FileArgument, as_json: JsonFlag = False) -> None:
    """Read a map, and show its places and any problems."""
    from mapnight.atlas.reading.read import read_map

    places, _, problems = read_map(content_of(file))
    found = [
        {"name": place.name, "lat": place.lat, "lon": place.lon, "facts": place.facts}
        for place in places
    ]
    shown = [f"{place.name} ({place.lat:.4f}, {place.lon:.4f})" for place in places]
    report("place", found, shown, problems, as_json=as_json)


@app.command("list")
def list_maps(as_json: JsonFlag = False) -> None:
    """List the built-in maps, with the id to give as `--option map=ID`."""
    from mapnight.atlas.maps.catalogue import listings

    if as_json:
        print_json({"maps": listings()})
        return
    for listing in listings():
        print(f"{listing.id:<14} {listing.places:>4} places  {listing.name}")
