"""The course as a static JupyterLite site. `cookiewidgets site` is the way in."""
