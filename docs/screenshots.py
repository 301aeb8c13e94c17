"""Remake every picture in docs/pictures, in a real Chromium. Run it with `make pictures`."""

import sys
from pathlib import Path

DOCS = Path(__file__).parent
PICTURES = {
    "swap": ("swap-middle", "light"),
    "box": ("box-middle", "light"),
    "odds": ("swap-odds", "light"),
    "experiment": ("experiment", "light"),
    "replay": ("replay-swap", "dark"),
}


def main() -> None:
    sys.path.insert(0, str(DOCS.parent / "tests"))
    from bare_page import show
    from chromium import launch_browser, open_page
    from scenes import SCENES

    with launch_browser() as browser, open_page(browser, reduced_motion="reduce") as page:
        for name, (scene, theme) in PICTURES.items():
            frame = show(page, SCENES[scene](), theme=theme).locator(".cw-frame")
            page.evaluate("document.body.style.background = 'none'")
            frame.screenshot(path=DOCS / "pictures" / f"{name}.png", omit_background=True)
            print(f"docs/pictures/{name}.png")


if __name__ == "__main__":
    main()
