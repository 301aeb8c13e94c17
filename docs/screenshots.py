"""Remake every picture in docs/pictures, in a real Chromium. Run it with `make pictures`."""

import sys
import tempfile
from pathlib import Path

DOCS = Path(__file__).parent
LOOK = {"viewport": (1280, 720), "reduced_motion": "reduce"}
PICTURES = {
    "swap": ("swap-middle", "light"),
    "box": ("box-middle", "light"),
    "odds": ("swap-odds", "light"),
    "experiment": ("experiment", "light"),
    "replay": ("replay-swap", "dark"),
}


def picture_the_site(page) -> None:
    from lite_site import PATIENCE, build
    from web import serving_folder

    with tempfile.TemporaryDirectory() as folder, serving_folder(folder) as address:
        build(folder)
        page.goto(address)
        page.frame_locator("iframe").locator("[data-layout]").wait_for(timeout=PATIENCE)
        page.screenshot(path=DOCS / "pictures" / "site.png")


def main() -> None:
    sys.path.insert(0, str(DOCS.parent / "tests"))
    from bare_page import show
    from chromium import launch_browser, open_page
    from scenes import SCENES

    with launch_browser() as browser, open_page(browser, **LOOK) as page:
        for name, (scene, theme) in PICTURES.items():
            frame = show(page, SCENES[scene](), theme=theme).locator(".cw-frame")
            page.evaluate("document.body.style.background = 'none'")
            frame.screenshot(path=DOCS / "pictures" / f"{name}.png", omit_background=True)
            print(f"docs/pictures/{name}.png")
        picture_the_site(page)


if __name__ == "__main__":
    main()
