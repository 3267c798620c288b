"""The files in the repository that are written from source: `python3 build.py generate`."""

from pathlib import Path

from tools.site.page_types import PAGE_TYPES, page_types_text
from tools.text.catalogue import template_texts, update_translations


def generated() -> dict[Path, str]:
    return {**template_texts(), PAGE_TYPES: page_types_text()}


if __name__ == "__main__":
    for path, text in generated().items():
        path.write_text(text, "utf-8", newline="\n")
    update_translations()
