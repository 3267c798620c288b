"""The HTML pages, from the templates in web/pages. Each is written in English, and once more in
every other language as a script, which web/scripts/translate-page.js loads."""

import base64
import hashlib
import json
import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup, escape

from game.core.messages import Message, _, listed
from game.games import BEST_KNOWN, DEFAULT_GAME, FAMILIES, LISTED, VARIANTS, WITH_SERIES, variant_of
from game.games.variant import KINDS, Family
from game.look.pictures import first_deal
from tools.files import PACKAGES, WEB
from tools.site.link_preview import LINK_PICTURE
from tools.site.notices import notices, write_licences
from tools.site.offline import DESCRIPTION, write_manifest
from tools.site.openings import write_openings
from tools.site.traits import traits_of
from tools.text import guides
from tools.text.languages import ENGLISH, Language

TABLE = "index.html"
_ABOUT_TRANSLATIONS = _(
    "The translations were made by a language model. Native speakers have not checked them yet."
)


@cache
def _icon_shapes(name: str) -> Markup:
    drawing = (PACKAGES / "lucide-static" / "icons" / f"{name}.svg").read_text("utf-8")
    return Markup("".join(re.findall(r"<\w+ [^<>]*/>", drawing)))


def _as_html(english: str, **arguments: object) -> Markup:
    """The templates' `_`. An argument may be markup, but a translation is only ever text."""
    placeholders = {name: f"{{{name}}}" for name in arguments}
    return escape(Message(english, placeholders)).format(**arguments)


def _too_old() -> Message:
    oldest = json.loads((WEB / "browsers.json").read_bytes())
    return _(
        "This browser is too old. Demilune needs at least Chrome or Edge {chrome}, Firefox "
        "{firefox} or Safari {safari}. An iPhone or iPad needs at least iOS {safari}.",
        chrome=oldest["chrome"],
        firefox=oldest["firefox"],
        safari=oldest["safari"],
    )


def _failures() -> dict[str, str]:
    """The words of `web/scripts/first.js`, which can count on no other file."""
    name = "{name}"
    words = {
        "title": _("The game could not start"),
        "retry": _("Retry"),
        "tooOld": _too_old(),
        "stalled": _("Loading stalled. Check the connection."),
        "missing": _("The file {name} is missing, or is served as the wrong type.", name=name),
        "damaged": _("The file {name} arrived damaged.", name=name),
        "offline": _(
            "The file {name} is not on this device, and the device seems to be offline. "
            "Check the connection.",
            name=name,
        ),
    }
    return {key: str(message) for key, message in words.items()}


def _inline_script(name: str) -> dict[str, str]:
    """Its code, and the hash by which the page's security policy allows it."""
    code = (WEB / "scripts" / name).read_text("utf-8")
    digest = base64.b64encode(hashlib.sha256(code.encode()).digest()).decode()
    return {"code": Markup(code), "hash": f"sha256-{digest}"}


def _ids_by_choices(family: Family) -> dict[str, str]:
    own = (variant for variant in VARIANTS.values() if variant.family is family)
    return {"".join(map(str, variant.choices)): variant.game.id for variant in own}


def _pages(site: Path, language: Language) -> Iterator[tuple[str, str, dict[str, object]]]:
    """Each page's path, its template, and what that needs."""
    default = variant_of(DEFAULT_GAME).family
    table = {"family": default, "failures": _failures(), "openings": write_openings(site, language)}
    yield TABLE, "index.html.jinja", dict(table)
    credit = {"family": default, "title": _("Credits and licences"), "notices": notices()}
    yield "notices.html", "notices.html.jinja", credit
    for family in FAMILIES.values():
        for name, guide in guides.render(family.id, language.in_a_guide).items():
            yield f"guides/{name}.html", "reading.html.jinja", {"family": family, **guide._asdict()}


def _root(path: str) -> str:
    return "../" * path.count("/")


def _write(file: Path, text: str) -> None:
    file.parent.mkdir(exist_ok=True, parents=True)
    file.write_text(text, "utf-8", newline="\n")


def _rendered(
    templates: Environment, language: Language, path: str, template: str, **values: object
) -> str:
    frame = "translation.html.jinja" if language.is_translation else "base.html.jinja"
    return templates.get_template(template).render(
        frame=frame, language=language, path=path, root=_root(path), **values
    )


def _write_translation(site: Path, language: Language, path: str, html: str) -> str:
    """Returns the script's address, as seen from the page."""
    translation = {"lang": language.tag, "dir": language.direction, "html": html}
    catalogues = language.for_the_table() if path == TABLE else {}
    code = f"translator.use({json.dumps(translation | catalogues, ensure_ascii=False)});\n"
    digest = hashlib.sha256(code.encode()).hexdigest()[:12]
    url = f"languages/{language.tag}/{Path(path).stem}-{digest}.js"
    _write(site / url, code)
    return _root(path) + url


def write_pages(
    site: Path,
    assets: dict[str, str],
    engine: dict[str, object],
    translations: list[Language],
    public_url: str,
) -> None:
    templates = Environment(
        loader=FileSystemLoader(WEB / "pages"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    languages = [ENGLISH, *translations]
    templates.globals.update(
        _=_as_html,
        about_translations=_ABOUT_TRANSLATIONS,
        assets=assets,
        description=DESCRIPTION,
        engine=engine,
        failures={},
        languages=sorted((language.name, language.tag) for language in languages),
        icon_shapes=_icon_shapes,
        link_picture=LINK_PICTURE,
        public_url=public_url,
        families=FAMILIES.values(),
        kinds=[(kind, [f for f in FAMILIES.values() if f.kind is kind]) for kind in KINDS],
        variants={f: [v for v in LISTED.values() if v.family is f] for f in FAMILIES.values()},
        best_known=BEST_KNOWN,
        less_known=[family for family in FAMILIES.values() if family not in BEST_KNOWN],
        ids_by_choices=_ids_by_choices,
        traits_of=traits_of,
        with_series=WITH_SERIES,
        listed=listed,
    )

    scripts: dict[str, dict[str, str]] = defaultdict(dict)
    for language in translations:
        with language.in_use():
            write_manifest(site, language)
            for path, template, values in _pages(site, language):
                html = _rendered(templates, language, path, template, **values)
                scripts[path][language.tag] = _write_translation(site, language, path, html)

    write_manifest(site, ENGLISH)
    write_licences(site)
    for path, template, values in _pages(site, ENGLISH):
        inline = ["first.js", "translate-page.js"] if path == TABLE else ["translate-page.js"]
        values |= {"translations": scripts[path], "inline_scripts": [*map(_inline_script, inline)]}
        _write(site / path, _rendered(templates, ENGLISH, path, template, **values))
    for family in FAMILIES.values():
        picture = first_deal(VARIANTS[family.id].presentation)
        drawing = templates.get_template("picture.svg.jinja").render(picture=picture)
        _write(site / "pictures" / f"{family.id}.svg", drawing)
