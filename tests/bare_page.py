"""A screen in a page with nothing else on it, for looking at many states quickly."""

from cookiewidgets import frontend

MOUNT = """async ([code, state]) => {
  const events = new EventTarget();
  const model = {
    get: (name) => state[name],
    on: (event, listener) => events.addEventListener(event, listener),
    off: (event, listener) => events.removeEventListener(event, listener),
    send: (action) => sent.push(action),
  };
  window.takeDown?.();
  window.sent = [];
  window.settled = async () => {
    for (const _ of "123") await new Promise(requestAnimationFrame);
  };
  window.showSnapshot = (snapshot) => {
    state._snapshot = snapshot;
    events.dispatchEvent(new Event("change:_snapshot"));
    return settled();
  };
  const widget = await import(URL.createObjectURL(new Blob([code], { type: "text/javascript" })));
  window.takeDown = await widget.default.render({ model, el: document.querySelector("main") });
  await settled();
}"""


def show(page, screen, *, theme="light"):
    """Draw the screen as it is now. Clicks go no further than the page's list `sent`."""
    ground = {"light": "#fff", "dark": "#111"}[theme]
    page.set_content(
        '<!doctype html><html lang="en"><title>A screen</title>'
        f"<style>{frontend.styles(screen.modules)}</style>"
        f'<body data-theme="{theme}" style="margin:0;background:{ground}"><main></main></body>'
    )
    page.evaluate(MOUNT, [frontend.script(screen.modules), screen.state()])
    return page.locator(".cw")


def resize(page, width, height):
    page.set_viewport_size({"width": width, "height": height})
    page.evaluate("settled()")
