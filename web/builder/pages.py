"""The HTML pages, from the templates in web/pages."""

import base64
import hashlib
import json
import re
from pathlib import Path

from babel.messages.catalog import Catalog
from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup, escape

from game.games import DEFAULT_GAME, FAMILIES, VARIANTS, variant_of
from game.messages import Message, _
from web.builder import guides
from web.builder.catalogue import for_page
from web.builder.files import PACKAGES, WEB
from web.builder.notices import notices
from web.builder.offline import DESCRIPTION
from web.builder.pictures import first_deal
from web.builder.unfurling import LINK_PICTURE


def _icon_shapes(name: str) -> Markup:
    drawing = (PACKAGES / "lucide-static" / "icons" / f"{name}.svg").read_text("utf-8")
    return Markup("".join(re.findall(r"<\w+ [^<>]*/>", drawing)))


def _as_html(english: str, **arguments: object) -> Markup:
    """The templates' `_`. An argument may be markup, but a translation is only ever text."""
    placeholders = {name: f"{{{name}}}" for name in arguments}
    return escape(Message(english, placeholders)).format(**arguments)


def _too_old() -> str:
    oldest = json.loads((WEB / "browsers.json").read_bytes())
    return str(
        _(
            "This browser is too old. Demilune needs at least Chrome or Edge {chrome}, Firefox "
            "{firefox} or Safari {safari}. An iPhone or iPad needs at least iOS {safari}.",
            chrome=oldest["chrome"],
            firefox=oldest["firefox"],
            safari=oldest["safari"],
        )
    )


def _first_script() -> dict[str, str]:
    """Its code, and the hash by which the page's security policy allows it."""
    code = (WEB / "scripts" / "first.js").read_text("utf-8")
    digest = base64.b64encode(hashlib.sha256(code.encode()).digest()).decode()
    return {"code": Markup(code), "hash": f"sha256-{digest}"}


def write_pages(
    site: Path,
    assets: dict[str, str],
    engine: dict[str, object],
    catalogue: Catalog,
    public_url: str,
) -> None:
    templates = Environment(
        loader=FileSystemLoader(WEB / "pages"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    templates.globals.update(
        _=_as_html,
        assets=assets,
        catalogue=for_page(catalogue),
        description=DESCRIPTION,
        language=str(catalogue.locale).partition("_")[0],
        icon_shapes=_icon_shapes,
        link_picture=LINK_PICTURE,
        public_url=public_url,
        variants=VARIANTS.values(),
        families=FAMILIES.values(),
    )

    def write(path: str, template: str, **values: object) -> None:
        root = "../" * path.count("/")
        text = templates.get_template(template).render(path=path, root=root, **values)
        (site / path).parent.mkdir(exist_ok=True, parents=True)
        (site / path).write_text(text, "utf-8", newline="\n")

    default = variant_of(DEFAULT_GAME).family
    start = {"engine": engine | {"tooOld": _too_old()}, "first_script": _first_script()}
    write("index.html", "index.html.jinja", family=default, **start)
    credit = {"title": _("Credits and licences"), "notices": notices()}
    write("notices.html", "notices.html.jinja", family=default, **credit)
    for family in FAMILIES.values():
        picture = first_deal(VARIANTS[family.id])
        write(f"pictures/{family.id}.svg", "picture.svg.jinja", picture=picture)
        for names in ([family.id], [f"{family.id}-faq", "every-game-faq"]):
            guide = guides.render(VARIANTS[family.id], *names)._asdict()
            write(f"guides/{names[0]}.html", "reading.html.jinja", family=family, **guide)
