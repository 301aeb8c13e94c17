"""A screen in a page with nothing else on it, for looking at many states quickly."""

from cookiewidgets import frontend

MOUNT = """async ([code, state]) => {
  const events = new EventTarget();
  const model = {
    get: (name) => state[name],
    on: (event, listener) => events.addEventListener(event, listener),
    off: (event, listener) => events.removeEventListener(event, listener),
    send() {},
  };
  const widget = await import(URL.createObjectURL(new Blob([code], { type: "text/javascript" })));
  widget.default.render({ model, el: document.querySelector("main") });
}"""


def show(page, screen, *, theme="light"):
    """Draw the screen as it is now. Clicks go nowhere."""
    ground = {"light": "#fff", "dark": "#111"}[theme]
    page.set_content(
        f'<html lang="en"><title>A screen</title><style>{frontend.styles(screen.modules)}</style>'
        f'<body data-theme="{theme}" style="margin:0;background:{ground}"><main></main></body>'
    )
    page.evaluate(MOUNT, [frontend.script(screen.modules), screen.state()])
    return page.locator(".cw")
