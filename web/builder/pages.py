"""The HTML pages, from the templates in web/pages."""

import re
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from game.games import DEFAULT_GAME, FAMILIES, GAMES
from web.builder import guides
from web.builder.files import PACKAGES, WEB
from web.builder.notices import notices


def _icon_shapes(name: str) -> Markup:
    drawing = (PACKAGES / "lucide-static" / "icons" / f"{name}.svg").read_text("utf-8")
    return Markup("".join(re.findall(r"<\w+ [^<>]*/>", drawing)))


def write_pages(site: Path, assets: dict[str, str], engine: dict[str, object]) -> None:
    templates = Environment(
        loader=FileSystemLoader(WEB / "pages"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.globals.update(
        assets=assets, icon_shapes=_icon_shapes, games=GAMES.values(), families=FAMILIES.values()
    )

    def write(path: str, template: str, **values: object) -> None:
        text = templates.get_template(template).render(root="../" * path.count("/"), **values)
        (site / path).parent.mkdir(exist_ok=True, parents=True)
        (site / path).write_text(text, "utf-8", newline="\n")

    write("index.html", "index.html.jinja", engine=engine, game=DEFAULT_GAME)
    credit = {"title": "Credits and licences", "notices": notices()}
    write("notices.html", "notices.html.jinja", game=DEFAULT_GAME, **credit)
    for game in FAMILIES.values():
        for names in ([game.id], [f"{game.id}-faq", "every-game-faq"]):
            title, content = guides.render(game, *names)
            page = f"guides/{names[0]}.html"
            write(page, "reading.html.jinja", game=game, title=title, content=content)
