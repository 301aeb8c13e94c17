"""Remake every picture in docs/pictures, in a real Chromium. Run it with `make pictures`."""

import sys
import tempfile
from pathlib import Path

DOCS = Path(__file__).parent
LOOK = {"viewport": (1280, 720), "reduced_motion": "reduce"}
GUESS = (55, 25, 10, 7, 3)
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


def picture_a_room(page) -> None:
    """Lesson 3's opener, with 40 scripted clients."""
    from rooms import running_room, student

    with tempfile.TemporaryDirectory() as folder, running_room(Path(folder), "3") as server:
        page.goto(server.host)
        page.get_by_role("button", name="Start").click()
        page.get_by_text("Predict first").wait_for()
        clients = [student(server, "Sam") for _ in range(40)]
        for client in clients:
            for bar, share in zip(client.frame["screen"]["bars"], GUESS, strict=True):
                client.send("guess", bar=bar["label"], to=share)
        page.get_by_text("40 predictions").wait_for()
        page.get_by_role("button", name="Start drawing").click()
        for client in clients:
            client.until(lambda frame: not frame["screen"]["predicting"])
            client.send("draw", draws=10)
        page.get_by_text("400 draws").wait_for()
        page.screenshot(path=DOCS / "pictures" / "room.png")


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
        picture_a_room(page)
        picture_the_site(page)


if __name__ == "__main__":
    main()
