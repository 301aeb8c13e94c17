"""From a class's hand-ins to a gradebook: `cookiewidgets tournament` and `cookiewidgets check`."""
